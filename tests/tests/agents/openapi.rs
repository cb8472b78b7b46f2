use serde_json::Value;

fn document() -> Value {
    serde_json::from_str(&gamemaster_api::openapi_json()).unwrap()
}

#[test]
fn replies_are_flat_objects() {
    let document = document();
    assert!(!document.to_string().contains("allOf"));
    let game = &document["components"]["schemas"]["NewGameReply"];
    for field in ["status", "id", "kind", "outcome"] {
        assert!(game["required"].as_array().unwrap().contains(&field.into()), "{field}");
    }
    assert_eq!(game["properties"]["histories"]["type"], "array");
}

#[test]
fn each_operation_has_an_example_its_error_codes_and_its_use_of_the_token() {
    let document = document();
    for (path, item) in document["paths"].as_object().unwrap() {
        let operation = item.get("get").unwrap_or(&item["post"]);
        assert!(operation.to_string().contains("\"example\":"), "{path}");
        if path.starts_with("/api/") {
            assert!(operation["description"].as_str().unwrap().contains("**Token:**"), "{path}");
            let refusals = operation["responses"]["400"]["description"].as_str().unwrap();
            assert!(refusals.contains("`invalid_parameter`"), "{path}");
        }
    }
}

#[test]
fn the_introduction_explains_every_error_code() {
    let document = document();
    let introduction = document["info"]["description"].as_str().unwrap();
    for code in document["components"]["schemas"]["ErrorCode"]["enum"].as_array().unwrap() {
        assert!(introduction.contains(&format!("| `{}` |", code.as_str().unwrap())), "{code}");
    }
}
