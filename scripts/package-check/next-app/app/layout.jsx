// An icon of its own, or the browser asks for one and logs the 404.
export const metadata = { icons: 'data:,' }

/** @param {{ children: import('react').ReactNode }} props */
export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  )
}
