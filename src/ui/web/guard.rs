//! Keeps other sites out. Their pages can send requests to this address too, or give it their own name.

use axum::{
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

/// Browsers leave this port out of an address.
const DEFAULT_PORT: u16 = 80;

/// Refuses a request whose `Host` or `Origin` is not this server's.
pub async fn own_pages_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let has_own_host = headers
        .get(header::HOST)
        .is_some_and(|host| is_own(host, "", port));
    let has_own_origin = headers
        .get_all(header::ORIGIN)
        .iter()
        .all(|origin| is_own(origin, "http://", port));
    if !has_own_host || !has_own_origin {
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

fn is_own(address: &HeaderValue, scheme: &str, port: u16) -> bool {
    let is = |own: String| address.as_bytes().eq_ignore_ascii_case(own.as_bytes());
    ["127.0.0.1", "localhost"].into_iter().any(|host| {
        is(format!("{scheme}{host}:{port}"))
            || (port == DEFAULT_PORT && is(format!("{scheme}{host}")))
    })
}
