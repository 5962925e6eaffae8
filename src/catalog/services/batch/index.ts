import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  batch_job: keep('data-plane'),
}
