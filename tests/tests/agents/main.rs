//! The service as an agent meets it: text and its links, `/llms.txt`, MCP and the OpenAPI document.

mod links;
mod mcp;
mod openapi;
mod page;
mod refusals;
mod stdio;
