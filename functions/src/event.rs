//! lambda_http makes a URL of an event's query and headers, and panics if they do not fit in one.
//! That is before any handler runs, so the event is mended first.

use axum::http::header::HOST;
use axum::http::{HeaderValue, Uri};
use lambda_http::LambdaEvent;
use lambda_http::request::LambdaRequest;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use url::Url;

const NOT_IN_A_URI: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>');

const PROTOCOL: &str = "x-forwarded-proto";

pub(crate) fn mend(mut event: LambdaEvent<LambdaRequest>) -> LambdaEvent<LambdaRequest> {
    let LambdaRequest::ApiGatewayV2(request) = &mut event.payload else { return event };
    // What a careless client left raw is escaped, so that `name=Aoi K` is read as meant.
    if let Some(query) = &mut request.raw_query_string {
        *query = utf8_percent_encode(query, NOT_IN_A_URI).to_string();
    }

    // An odd header gives way to what the gateway knows: its own name, and that it speaks HTTPS.
    let (headers, domain) = (&mut request.headers, &mut request.request_context.domain_name);
    domain.take_if(|domain| !is_host(domain));
    if !headers.get(HOST).is_some_and(|host| host.to_str().is_ok_and(is_host)) {
        headers.remove(HOST);
        headers.extend(domain.as_ref().and_then(|domain| Some((HOST, domain.parse().ok()?))));
    }
    if headers.get(PROTOCOL).is_none_or(|protocol| protocol != "http") {
        headers.insert(PROTOCOL, HeaderValue::from_static("https"));
    }
    event
}

/// Whether this is a host and perhaps a port, to both of the parsers that lambda_http uses.
fn is_host(text: &str) -> bool {
    let url = format!("https://{text}/");
    let is_all_host = |uri: Uri| uri.authority().is_some_and(|host| host == text);
    !text.contains('@') && Url::parse(&url).is_ok() && url.parse().is_ok_and(is_all_host)
}
