/** An ARM type whose name is a random GUID. New code cannot know it, so a resource is known by what it holds. */
export interface NamelessType {
  /** With the API version for a block that azshift writes from a state. */
  readonly type: string
  readonly azurermType: string
  /** The azurerm argument behind each property under `properties`. */
  readonly arguments: Readonly<Record<string, string>>
  /** The property that names whom it is for, by which matches are looked for first. */
  readonly subject: string
  /** Further properties that must agree. Each ends in a GUID, and what leads up to that may differ. */
  readonly guids: readonly string[]
  /** Arguments that a block must set though azurerm calls them computed. */
  readonly needs: readonly string[]
  /** What the user is told when a new name would replace it. */
  readonly renamed: {readonly code: string; readonly message: string; readonly remedy: string}
}
