import {type ArmRequest, GUID, ok, type Reply} from './service.js'

/** Data-plane hosts end in `.localhost`, which no public name server resolves. */
const SUFFIXES = {
  acrLoginServer: 'acr.localhost',
  keyVaultDns: 'vault.localhost',
  mhsmDns: 'managedhsm.localhost',
  sqlServerHostname: 'database.localhost',
  storage: 'core.localhost',
}

function token(): string {
  const parts = [{alg: 'none'}, {appid: GUID, exp: 4e9, oid: GUID, tid: GUID}]
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.x`
}

/** Cloud discovery and tokens; undefined for any other request. */
export function signIn({path, headers}: ArmRequest, acceptsCredentials: boolean): Reply | undefined {
  const origin = `https://${headers.host}`
  if (path === '/metadata/endpoints') {
    return ok({
      name: 'AzureCloud',
      authentication: {audiences: [origin], identityProvider: 'AAD', loginEndpoint: origin, tenant: 'common'},
      graph: origin,
      microsoftGraphResourceId: origin,
      resourceManager: origin,
      suffixes: SUFFIXES,
    })
  }
  if (path.endsWith('/.well-known/openid-configuration')) {
    const tenant = `${origin}/${path.split('/')[1]}`
    return ok({
      authorization_endpoint: `${tenant}/oauth2/v2.0/authorize`,
      issuer: `${tenant}/v2.0`,
      token_endpoint: `${tenant}/oauth2/v2.0/token`,
    })
  }
  if (!/\/oauth2\/(v2\.0\/)?token$/.test(path)) return undefined
  if (acceptsCredentials) return ok({access_token: token(), expires_in: 86_400, token_type: 'Bearer'})
  return {status: 401, body: {error: 'invalid_client', error_description: 'AADSTS7000215: Invalid client secret.'}}
}
