"""The schema's object types, inputs and enums."""

from durak_online.api.schema.types.enums import expose_enums

expose_enums()
