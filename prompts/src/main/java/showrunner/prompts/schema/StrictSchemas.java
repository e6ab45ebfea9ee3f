package showrunner.prompts.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.impl.module.EnumModule;
import com.github.victools.jsonschema.module.jackson.JacksonModule;
import org.jspecify.annotations.Nullable;

/** Schemas in the subset that OpenAI's strict mode, Anthropic, Gemini and local servers all take. */
final class StrictSchemas {
    private StrictSchemas() {}

    /** The keys keep the order of the components, since a model writes them in that order. */
    static JsonNode of(Class<?> type, ObjectMapper mapper) {
        var config = new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(new JacksonModule())
                .with(new EnumModule(constant -> mapper.valueToTree(constant).asText()))
                .with(Option.INLINE_ALL_SCHEMAS, Option.NULLABLE_ALWAYS_AS_ANYOF, Option.ENUM_KEYWORD_FOR_SINGLE_VALUES)
                .without(Option.SCHEMA_VERSION_INDICATOR, Option.FLATTENED_ENUMS, Option.EXTRA_OPEN_API_FORMAT_VALUES);
        config.forTypesInGeneral()
                .withPropertySorter((unusedFirst, unusedSecond) -> 0)
                // The generator's option for this also puts the keyword beside anyOf, which services refuse.
                .withTypeAttributeOverride((schema, scope, context) -> {
                    if (schema.has("properties")) {
                        schema.put("additionalProperties", false);
                    }
                });
        config.forFields()
                .withRequiredCheck(field -> true)
                .withNullableCheck(field -> !field.isFakeContainerItemScope()
                        && field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class));
        return new SchemaGenerator(config.build()).generateSchema(type);
    }
}
