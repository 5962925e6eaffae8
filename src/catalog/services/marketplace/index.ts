import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  marketplace_agreement: keep('action'),
}
