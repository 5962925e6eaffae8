/** Offsets into a file's text, in UTF-16 units. The end is exclusive. */
export interface Span {
  readonly start: number
  readonly end: number
}

export type BinaryOperator = '!=' | '%' | '&&' | '*' | '+' | '-' | '/' | '<' | '<=' | '==' | '>' | '>=' | '||'

export interface ObjectItem {
  /** A bare identifier is a string literal here, as HCL reads it. */
  readonly key: Expression
  readonly value: Expression
  readonly comments?: Comments
}

/** The comments that belong to an attribute, a block or an object's item, with their markers. */
export interface Comments {
  readonly above: readonly string[]
  readonly beside?: string
}

export type TemplatePart =
  | {readonly kind: 'text'; readonly text: string}
  | {readonly kind: 'interpolation'; readonly value: Expression}
  | {
      readonly kind: 'if'
      readonly condition: Expression
      readonly then: readonly TemplatePart[]
      readonly otherwise: readonly TemplatePart[]
    }
  | {
      readonly kind: 'for'
      readonly keyName?: string
      readonly valueName: string
      readonly collection: Expression
      readonly body: readonly TemplatePart[]
    }

export type SplatStep =
  | {readonly kind: 'attribute'; readonly name: string}
  | {readonly kind: 'index'; readonly key: Expression}
  | {readonly kind: 'splat'}

interface Provenance {
  readonly span?: Span
  /** The text that `span` points into, when it can be printed as it was written. */
  readonly source?: string
  /** The parsed expression that this one was made from by replacing children. It lends its layout. */
  readonly origin?: Expression
}

/** An expression. One that was parsed has a span; one that code built has none. */
export type Expression = Provenance &
  (
    | {readonly kind: 'literal'; readonly value: boolean | null | number | string}
    /** Text is as evaluated: unescaped, with a heredoc's indent and `~` whitespace removed. */
    | {readonly kind: 'template'; readonly parts: readonly TemplatePart[]}
    | {readonly kind: 'variable'; readonly name: string}
    | {readonly kind: 'attribute'; readonly target: Expression; readonly name: string}
    | {readonly kind: 'index'; readonly target: Expression; readonly key: Expression}
    /** `target[*]` or `target.*`, with the steps that apply to each element. */
    | {readonly kind: 'splat'; readonly target: Expression; readonly steps: readonly SplatStep[]}
    | {readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[]; readonly spread?: boolean}
    | {readonly kind: 'tuple'; readonly items: readonly Expression[]}
    /** The keys of a `providers` map are names, such as `azapi.hub`, which take no parentheses. */
    | {
        readonly kind: 'object'
        readonly items: readonly ObjectItem[]
        readonly namesProviders?: boolean
        /** It has a line for each item, however short, as a type has. */
        readonly isTall?: boolean
      }
    /** Builds an object when it has a key, and a tuple otherwise. */
    | {
        readonly kind: 'for'
        readonly keyName?: string
        readonly valueName: string
        readonly collection: Expression
        readonly key?: Expression
        readonly value: Expression
        readonly condition?: Expression
        readonly grouped?: boolean
      }
    | {
        readonly kind: 'conditional'
        readonly condition: Expression
        readonly then: Expression
        readonly otherwise: Expression
      }
    | {
        readonly kind: 'binary'
        readonly operator: BinaryOperator
        readonly left: Expression
        readonly right: Expression
      }
    | {readonly kind: 'unary'; readonly operator: '!' | '-'; readonly operand: Expression}
    | {readonly kind: 'parentheses'; readonly inner: Expression}
  )

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, {kind: Kind}>

export interface Attribute {
  readonly name: string
  readonly value: Expression
  readonly span: Span
  readonly comments: Comments
}

export interface Body {
  readonly attributes: readonly Attribute[]
  readonly blocks: readonly Block[]
}

export interface Block extends Body {
  readonly type: string
  readonly labels: readonly string[]
  readonly span: Span
  readonly comments: Comments
}

export interface HclFile extends Body {
  readonly path: string
  readonly text: string
  /** A JSON file can be read but not rewritten: its spans only place its top-level blocks. */
  readonly syntax: 'json' | 'native'
  /** Set if Terragrunt lays it over a unit's source: from the unit's folder, or from a `generate` block. */
  readonly suppliedBy?: 'generate' | 'unit'
}

/** Whether a conversion must leave the file as it is. What Terragrunt supplies is no part of the shared code. */
export function isReadOnly({syntax, suppliedBy}: Pick<HclFile, 'suppliedBy' | 'syntax'>): boolean {
  return syntax === 'json' || suppliedBy !== undefined
}

export function attributeOf(body: Body, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name === name)
}

export function blocksOf(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type)
}

export function stringOf(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined
}

/** An argument's value, where that is a string literal. */
export function stringArgument(body: Body, name: string): string | undefined {
  return stringOf(attributeOf(body, name)?.value)
}
