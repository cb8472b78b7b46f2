#!/usr/bin/env python3
"""An empty games table in moto, on a free port of this machine. It prints its URL."""

import logging

from moto.moto_server.werkzeug_app import create_backend_app
from werkzeug.serving import make_server

app = create_backend_app("dynamodb")
created = app.test_client().post(
    "/",
    content_type="application/x-amz-json-1.0",
    headers={"X-Amz-Target": "DynamoDB_20120810.CreateTable"},
    json={
        "TableName": "games",
        "BillingMode": "PAY_PER_REQUEST",
        "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
        "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
    },
)
assert created.status_code == 200, created.text

logging.getLogger("werkzeug").setLevel(logging.ERROR)
# One call at a time: moto has no lock between a write's condition and the write.
server = make_server("127.0.0.1", 0, app, threaded=False)
print(f"http://127.0.0.1:{server.port}", flush=True)
server.serve_forever()
