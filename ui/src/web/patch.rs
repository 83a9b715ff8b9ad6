//! What has changed in a page, as a JSON merge patch (RFC 7396).

use serde_json::{Map, Value};

/// `None` if nothing has. A page takes `null` for a field that is not there, so one that is new and null is
/// left out.
pub(super) fn between(before: &Value, after: &Value) -> Option<Value> {
    let (Value::Object(before), Value::Object(after)) = (before, after) else {
        return (before != after).then(|| after.clone());
    };
    let mut patch = Map::new();
    for (key, value) in after {
        if let Some(change) = between(before.get(key).unwrap_or(&Value::Null), value) {
            patch.insert(key.clone(), change);
        }
    }
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        patch.insert(key.clone(), Value::Null);
    }
    (!patch.is_empty()).then_some(Value::Object(patch))
}

#[test]
fn patch_has_only_what_has_changed_come_or_gone() {
    use serde_json::json;

    let before = json!({"same": 1, "cells": {"a1": 1, "b2": 2}, "list": [1, 2], "question": {"title": "?"}});
    let after =
        json!({"same": 1, "cells": {"b2": 2, "c3": 3}, "list": [1, 3], "question": null, "new": null});
    assert_eq!(
        between(&before, &after),
        Some(json!({"cells": {"c3": 3, "a1": null}, "list": [1, 3], "question": null}))
    );
    assert_eq!(between(&after, &after), None);
}
