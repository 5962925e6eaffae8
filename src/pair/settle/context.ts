import type {RouteOptions} from '../../route/routing.js'
import type {Answers} from '../answers/answers.js'
import type {Earlier} from '../survey/earlier.js'
import type {Shipped} from '../survey/shipped.js'
import type {Survey} from '../survey/survey.js'
import type {Ownership} from './ownership.js'
import type {Verdicts} from './verdicts.js'

/** What the steps that follow the matching share. */
export interface Context {
  readonly survey: Survey
  readonly shipped: Shipped
  readonly earlier: Earlier
  readonly answers: Answers
  readonly ownership: Ownership
  readonly routeOptions: RouteOptions
  readonly verdicts: Verdicts
  /** The program that a printed command starts with. */
  readonly binary: string
  /** Whether another search of a module's inputs is worth its time. */
  readonly maySteer: () => boolean
}
