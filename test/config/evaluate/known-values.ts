import type {Json} from '../../../src/model/json/json.js'

/** Expressions with their values. One test checks the evaluator against them, and another checks them against Terraform. */
export const KNOWN_VALUES: Record<string, Json> = {
  '"a${1 + 2}-%{if true}y%{else}n%{endif}%{for x in [1, 2]}${x}%{endfor}"': 'a3-y12',
  '[7 % 4, 3 / 2, -(1), 2 >= "2", !false, 1 == "1", null == null]': [3, 1.5, -1, true, true, false, true],
  '[for k, v in {b = 1, a = 2} : "${k}${v}"]': ['a2', 'b1'],
  '[for k, v in toset(["b", "a", "b"]) : k]': ['a', 'b'],
  '{for x in ["ab", "ac", "b"] : substr(x, 0, 1) => x... if x != "b"}': {a: ['ab', 'ac']},
  '[[{a = 1}, {a = 2}][*].a, {a = 1}[*].a, null[*]]': [[1, 2], [1], []],
  '[try({}.a, [1][1], "c"), can(regex("^x", "y")), can(1), try(null, 1)]': ['c', false, true, null],
  'try({for x in [1, 1] : x => x}, "twice")': 'twice',
  '[coalesce(null, "", "a"), coalescelist([], [1]), lookup({a = null}, "a", 1), lookup({}, "a", 2)]': [
    'a',
    [1],
    null,
    2,
  ],
  '[merge({a = 1}, null, {a = 2}), merge([{a = 1}, {b = 2}]...), zipmap(["a"], [1])]': [{a: 2}, {a: 1, b: 2}, {a: 1}],
  '[flatten([[1, [2]], toset([3])]), concat([1], [2]), distinct([1, 1, 2]), compact(["", "a", null])]': [
    [1, 2, 3],
    [1, 2],
    [1, 2],
    ['a'],
  ],
  '[keys({b = 1, a = 2}), values({b = 1, a = 2}), length({a = 1}), length("né")]': [['a', 'b'], [2, 1], 1, 2],
  '[element([1, 2], 3), index(["a", "b"], "b"), one([]), one([1]), contains(["a"], "a")]': [2, 1, null, 1, true],
  '[range(2), range(3, 1), slice([1, 2, 3], 1, 2), reverse([1, 2]), sort(["b", "A"])]': [
    [0, 1],
    [3, 2],
    [2],
    [2, 1],
    ['A', 'b'],
  ],
  '[setproduct(["a"], ["x", "y"]), setunion(["b"], ["a"]), setsubtract(["a", "b"], ["a"]), setintersection(["a", "b"], ["b"])]':
    [
      [
        ['a', 'x'],
        ['a', 'y'],
      ],
      ['a', 'b'],
      ['b'],
      ['b'],
    ],
  '[alltrue([]), anytrue([false, "true"]), sum([1, 2]), max(1, 2), min(1, 2), ceil(1.2), floor(1.8), abs(-1)]': [
    true,
    true,
    3,
    2,
    1,
    2,
    1,
    1,
  ],
  '[tostring(1), tonumber("2"), tobool("true"), tolist(toset([10, 9])), tomap({a = 1})]': [
    '1',
    2,
    true,
    [9, 10],
    {a: 1},
  ],
  '[format("%s-%03d%%", "a", 7), join("/", ["a"], ["b"]), split("/", "/a"), lower("A"), upper("a")]': [
    'a-007%',
    'a/b',
    ['', 'a'],
    'a',
    'A',
  ],
  '[replace("a b", " ", "$&"), replace("a1b2", "/([0-9])/", "<$1>"), regex("(?i)A(.)", "ab"), regexall("[a-c]", "abz")]':
    ['a$&b', 'a<1>b<2>', ['b'], ['a', 'b']],
  'regex("(?P<n>[0-9]+)", "a12")': {n: '12'},
  '[trim("--a-", "-"), trim("--", "-"), trimprefix("ab", "a"), trimsuffix("ab", "b"), trimspace(" a "), substr("abc", -2, -1)]':
    ['a', '', 'b', 'a', 'a', 'bc'],
  '[startswith("ab", "a"), endswith("ab", "a"), strcontains("ab", "b"), basename("/a/b"), jsondecode("[1]")]': [
    true,
    false,
    true,
    'b',
    [1],
  ],
  '[uuidv5("dns", "python.org"), substr(md5("a"), 0, 6), substr(sha1("a"), 0, 6), substr(sha256("a"), 0, 6)]': [
    '886313e1-3b8a-5372-9b90-0c9aee199e5d',
    '0cc175',
    '86f7e4',
    'ca9781',
  ],
}
