/** In lower case and with zeros left out, as Azure keeps it. What is no IPv6 address is returned as it is. */
export function shortIpv6(address: string): string {
  const url = `http://[${address}]`
  return URL.canParse(url) ? new URL(url).hostname.slice(1, -1) : address
}
