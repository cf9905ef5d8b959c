"""The schema against the contract, and against its exported copy."""

from pathlib import Path

from graphql import build_schema, find_breaking_changes, find_dangerous_changes, is_specified_scalar_type

from durak_online.api.schema.root import schema

ROOT = Path(__file__).parents[3]
CONTRACT = build_schema("\n".join(path.read_text() for path in sorted((ROOT / "tests/data/contract").iterdir())))
EXPORTED = (ROOT / "schema.graphql").read_text()


def test_the_exported_schema_is_up_to_date():
    assert EXPORTED.strip() == schema.as_str().strip(), "Run `make schema`."


def test_the_schema_keeps_the_contract():
    ours = build_schema(EXPORTED)
    changed_defaults = [change for change in find_dangerous_changes(CONTRACT, ours) if "DEFAULT" in change.type.name]

    assert find_breaking_changes(CONTRACT, ours) == []
    assert changed_defaults == []


def test_everything_has_a_description():
    described = {}
    for name, type_ in build_schema(EXPORTED).type_map.items():
        if name.startswith("__") or is_specified_scalar_type(type_):
            continue
        described[name] = type_.description
        for member_name, member in {**getattr(type_, "fields", {}), **getattr(type_, "values", {})}.items():
            described[f"{name}.{member_name}"] = member.description
            for argument_name, argument in getattr(member, "args", {}).items():
                described[f"{name}.{member_name}({argument_name})"] = argument.description

    assert len(described) > 400
    assert [name for name, description in described.items() if not description] == []
