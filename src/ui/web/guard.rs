//! Keeps other sites out. Their pages can send requests to this address too, or give it their own name.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

/// The names of this machine that no other site can take.
const LOCAL_HOSTS: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];
/// Browsers leave this port out of an address.
const DEFAULT_PORT: u16 = 80;

/// Refuses a request that is not from this server's own pages.
pub async fn own_pages_only(request: Request, next: Next) -> Response {
    if !is_from_own_page(request.headers()) {
        return (
            StatusCode::FORBIDDEN,
            "only this server's own pages may ask it\n",
        )
            .into_response();
    }
    let policy = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (policy, next.run(request).await).into_response()
}

/// Whether `Host` is local, and `Origin`, if there is one, is local with the same port. That need not
/// be the server's port, since a tunnel such as `ssh -L` has its own.
fn is_from_own_page(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST);
    let Some(port) = host.and_then(|host| local_port(host, "")) else {
        return false;
    };
    let mut origins = headers.get_all(header::ORIGIN).iter();
    origins.all(|origin| local_port(origin, "http://") == Some(port))
}

/// The port of an `address` that begins with `scheme`, if its host is local.
fn local_port(address: &HeaderValue, scheme: &str) -> Option<u16> {
    let address = address.to_str().ok()?.to_ascii_lowercase();
    let authority: Authority = address.strip_prefix(scheme)?.parse().ok()?;
    let is_local = LOCAL_HOSTS.contains(&authority.host());
    is_local.then(|| authority.port_u16().unwrap_or(DEFAULT_PORT))
}
