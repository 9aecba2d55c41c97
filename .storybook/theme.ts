import { create, getPreferredColorScheme, type ThemeVars } from 'storybook/theming'

const COLORS = {
  light: { colorSecondary: '#b45309', appBg: '#f8fafc', textColor: '#0f172a' },
  dark: {
    colorSecondary: '#f59e0b',
    appBg: '#0b1120',
    appContentBg: '#111a2e',
    appPreviewBg: '#111a2e',
    appBorderColor: '#273449',
    barBg: '#0b1120',
    inputBg: '#0b1120',
    buttonBg: '#1e293b',
    booleanBg: '#0b1120',
    booleanSelectedBg: '#334155',
    textColor: '#e2e8f0',
  },
}

const base = getPreferredColorScheme()

/** The scenes' slate, and the orange of their outlines. */
export const theme: ThemeVars = create({
  base,
  brandTitle: 'react-three-pickable',
  fontBase: 'system-ui, sans-serif',
  appBorderRadius: 8,
  barSelectedColor: COLORS[base].colorSecondary,
  barHoverColor: COLORS[base].colorSecondary,
  ...COLORS[base],
})
