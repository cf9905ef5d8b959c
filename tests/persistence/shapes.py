"""The shapes of what is stored, as text that changes only when they do."""

from msgspec import inspect

from durak_online.persistence import formats


def stored_shapes():
    """A line for each field of each struct, and for each enum."""
    lines = set()

    def name_of(shape):
        match shape:
            case inspect.StructType(cls=cls, fields=fields):
                name = f"{cls.__name__}<{shape.tag}>" if shape.tag else cls.__name__
                lines.add(f"{name}{' as an array' * shape.array_like}")
                for place, field in enumerate(fields):
                    key = place if shape.array_like else field.encode_name
                    default = "" if field.required else f" = {_default(field)!r}"
                    lines.add(f"{name}.{key}: {name_of(field.type)}{default}")
                return name
            case inspect.EnumType(cls=cls):
                lines.add(f"{cls.__name__}: {sorted(member.value for member in cls)}")
                return cls.__name__
            case inspect.UnionType(types=types):
                return " | ".join(sorted(map(name_of, types)))
            case inspect.TupleType(item_types=types):
                return f"({', '.join(map(name_of, types))})"
            case inspect.CollectionType(item_type=item):
                return f"[{name_of(item)}]"
            case inspect.DictType(key_type=key, value_type=value):
                return f"{{{name_of(key)}: {name_of(value)}}}"
            case inspect.LiteralType(values=values):
                return repr(values)
            case inspect.CustomType(cls=cls):
                return cls.__name__
        return type(shape).__name__.removesuffix("Type").lower()

    for name, each in vars(formats).items():
        # News is sent and not stored.
        if isinstance(each, formats.Format) and each is not formats.NEWS and not name.startswith("_"):
            _, value = inspect.type_info(each.shape).fields
            lines.add(f"{each.name}: {name_of(value.type)}")
    return "".join(f"{line}\n" for line in sorted(lines))


def _default(field):
    return field.default_factory() if callable(field.default_factory) else field.default
