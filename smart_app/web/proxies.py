"""Chartproof speaks plain HTTP, so off loopback it answers only the proxy that ends HTTPS."""

from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from flask import Flask, request

from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.core.errors import ChartproofError


def confine(app: Flask, host: str, public_url: str, proxies: Sequence[str]) -> None:
    """`host` is the address that the app is about to listen on."""
    networks = [_network(proxy) for proxy in proxies]
    if is_private_channel(f"http://[{host}]" if ":" in host else f"http://{host}"):
        return
    if not networks or not public_url.lower().startswith("https:"):
        raise ChartproofError(
            "unsafe_host",
            "That --host would serve plain HTTP to other machines. Put a proxy that ends HTTPS in "
            "front, name it with --proxy ADDRESS, and set CHARTPROOF_PUBLIC_URL to its https "
            "address.",
        )

    @app.before_request
    def only_from_a_proxy() -> None:
        peer = ip_address(request.remote_addr or "")  # the socket's own: no header is believed
        is_known = peer.is_loopback or any(peer in network for network in networks)
        if not is_known and request.blueprint != "health":
            raise ChartproofError("not_by_proxy", f"Open Chartproof at {public_url}.")


def _network(proxy: str) -> IPv4Network | IPv6Network:
    try:
        network = ip_network(proxy.strip(), strict=False)
    except ValueError:
        message = "Give --proxy an IP address or a network, such as 10.0.0.5 or 10.0.0.0/28."
        raise ChartproofError("bad_option", message) from None
    if not network.prefixlen:
        raise ChartproofError("unsafe_host", "That --proxy is every address. Name the proxy's own.")
    return network
