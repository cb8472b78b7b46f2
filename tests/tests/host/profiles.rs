//! `serve --table` with an AWS profile in place of keys.

use std::fs;

use gamemaster_tests::{Process, Table, built_command};

use crate::{Folder, Laptop};

fn serve_with(profile: &str, folder: &Folder, table: &Table) -> Laptop {
    fs::write(folder.file("config"), format!("[default]\n{profile}\n")).unwrap();
    let mut command = built_command("gamemaster");
    command.args(["serve", "--port", "0", "--table", Table::NAME]);
    command.env_remove("AWS_ACCESS_KEY_ID").env_remove("AWS_SECRET_ACCESS_KEY");
    command.env("HOME", folder.file("")).env("AWS_CONFIG_FILE", folder.file("config"));
    command.env("PATH", "/bin:/usr/bin").env("AWS_ENDPOINT_URL", table.url());
    Laptop::of(Process::start(&mut command))
}

#[tokio::test]
async fn a_credential_process_is_used_though_it_is_slower_than_a_store_call() {
    let (folder, table) = (Folder::new(), Table::start());
    let keys = r#"{"Version": 1, "AccessKeyId": "local", "SecretAccessKey": "local"}"#;
    fs::write(folder.file("keys.sh"), format!("sleep 2; echo '{keys}'")).unwrap();
    let profile = format!("credential_process = sh {}", folder.file("keys.sh").display());
    let id = serve_with(&profile, &folder, &table).play().await;
    assert_eq!(table.item(&id).await["revision"]["N"], "2");
}

/// With no token saved, the SDK gives up before it calls anyone.
#[tokio::test]
async fn a_single_sign_on_profile_is_followed_as_far_as_its_saved_token() {
    let (folder, table) = (Folder::new(), Table::start());
    let profile = "sso_start_url = http://127.0.0.1:0/start\nsso_region = us-east-1\n\
                   sso_account_id = 111111111111\nsso_role_name = teacher";
    serve_with(profile, &folder, &table).logs("WARN", ".aws/sso/cache").await;
}
