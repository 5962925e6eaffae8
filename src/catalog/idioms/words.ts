/** A long list of names, written as running text. */
export const words = (text: string): string[] => text.trim().split(/\s+/)
