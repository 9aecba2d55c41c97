'use client'

// fiber does not mark itself as client code.
export { Canvas } from '@react-three/fiber'
