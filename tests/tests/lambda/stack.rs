//! The whole stack on loopback: each function that a template names, with that template's
//! variables, behind its routes. `SAM_BUILD` names a folder that `sam build` has filled.

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::any;
use base64::prelude::{BASE64_STANDARD, Engine};
use gamemaster_tests::{Function, Table, built_command, template};
use serde_norway::Value;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

#[tokio::test(flavor = "multi_thread")]
async fn every_function_of_the_template_takes_part_in_smoke() {
    let built = std::env::var_os("SAM_BUILD").map(PathBuf::from);
    let template = built.as_ref().map_or_else(template::template, |folder| {
        let yaml = std::fs::read_to_string(folder.join("template.yaml")).unwrap();
        serde_norway::from_str(&yaml).unwrap()
    });
    let table = Table::start();
    let (mut gateway, mut functions) = (Router::new(), Vec::new());
    for resource in template::function_resources(&template) {
        let program = match &built {
            Some(folder) => {
                folder.join(resource["Properties"]["CodeUri"].as_str().unwrap()).join("bootstrap")
            }
            None => resource["Metadata"]["BuildProperties"]["Binary"].as_str().unwrap().into(),
        };
        let program = program.display().to_string();
        let variables = variables(&template, resource);
        let function = Function::start_only_with(&program, table.url(), variables).await;
        let function = Arc::new(Mutex::new(function));
        for route in template::routes(resource) {
            let handler = any(invoke).with_state(function.clone());
            gateway = match route.strip_prefix("ANY ") {
                Some(path) => gateway.route(path, handler),
                None => gateway.fallback_service(handler),
            };
        }
        functions.push((program, function));
    }
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, gateway).into_future());

    let mut smoke = tokio::process::Command::from(built_command("gamemaster"));
    let output = smoke.args(["smoke", &url, "--timeout", "1m"]).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    for (program, function) in functions {
        assert!(function.lock().await.log().contains("duration_ms"), "{program} was not called");
    }
}

/// What a function gets in a stack that has the default parameters.
fn variables(template: &Value, function: &Value) -> Vec<(String, String)> {
    let resolve = |value: &Value| {
        // SAM writes `!Ref Name` as `Ref: Name`.
        let name = value["Ref"].as_str().or(value.as_str()).unwrap();
        match &template["Parameters"][name]["Default"] {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ if template["Resources"][name]["Type"] == "AWS::DynamoDB::Table" => {
                Table::NAME.into()
            }
            _ => panic!("{name} is neither a parameter with a default nor the table"),
        }
    };
    [&template["Globals"]["Function"], &function["Properties"]]
        .into_iter()
        .filter_map(|settings| settings["Environment"]["Variables"].as_mapping())
        .flatten()
        .map(|(name, value)| (name.as_str().unwrap().to_owned(), resolve(value)))
        .collect()
}

async fn invoke(function: State<Arc<Mutex<Function>>>, request: Parts, body: String) -> Response {
    let mut event = Function::event(request.method.as_str(), &request.uri.to_string());
    for (name, value) in &request.headers {
        event["headers"][name.as_str()] = value.to_str().unwrap().into();
    }
    event["body"] = body.into();
    let result = function.lock().await.invoke(event).await.result;

    let mut response = Response::builder().status(result["statusCode"].as_u64().unwrap() as u16);
    for (name, value) in result["headers"].as_object().unwrap() {
        response = response.header(name, value.as_str().unwrap());
    }
    let body = result["body"].as_str().unwrap_or_default();
    let is_encoded = result["isBase64Encoded"] == true;
    let body = if is_encoded { BASE64_STANDARD.decode(body).unwrap() } else { body.into() };
    response.body(body.into()).unwrap()
}
