package io.datatransform.nifi.support;

import io.datatransform.core.config.Property;
import io.datatransform.core.record.Choice;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.components.Validator;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.util.StandardValidators;

/** Starts of property descriptors, built only from calls that NiFi 1.18 and 2.x both have. */
public final class Descriptors {
    private Descriptors() {}

    public static PropertyDescriptor.Builder property(String name, String description) {
        return new PropertyDescriptor.Builder().name(name).description(description);
    }

    /** A property that the command line has too. */
    public static PropertyDescriptor of(Property shared) {
        PropertyDescriptor.Builder builder =
                start(shared.name(), shared.kind(), Wording.PLAIN.apply(shared.description()));
        if (shared.defaultValue() != null) {
            builder.required(true).defaultValue(shared.defaultValue());
        }
        Property.Dependency dependency = shared.dependency();
        if (dependency != null) {
            List<String> labels = dependency.labels();
            builder.dependsOn(
                    of(dependency.on()), labels.get(0), labels.stream().skip(1).toArray(String[]::new));
        }
        return builder.build();
    }

    public static List<PropertyDescriptor> of(List<Property> shared) {
        return shared.stream().map(Descriptors::of).toList();
    }

    private static PropertyDescriptor.Builder start(String name, Property.Kind kind, String description) {
        if (kind instanceof Property.Text text) {
            return parsed(name, text.parser(), description);
        }
        if (kind instanceof Property.Files) {
            return property(name, description).addValidator(Validator.VALID);
        }
        if (kind instanceof Property.WholeNumber number) {
            return integer(name, number.least(), description);
        }
        if (kind instanceof Property.DataSize size) {
            return property(name, description)
                    .addValidator(StandardValidators.createDataSizeBoundsValidator(1, size.mostBytes()));
        }
        return property(name, description)
                .allowableValues(((Property.Choices) kind).labels().toArray(String[]::new));
    }

    public static <E extends Enum<E> & Choice> PropertyDescriptor choice(
            String name, E defaultValue, String description) {
        return of(Property.choice(name, defaultValue, description));
    }

    /** Text that may use the FlowFile's attributes. */
    public static PropertyDescriptor.Builder text(String name, String description) {
        return property(name, description)
                .expressionLanguageSupported(ExpressionLanguageScope.FLOWFILE_ATTRIBUTES)
                .addValidator(Validator.VALID);
    }

    /** Text that the parser must take: at validation, or for each FlowFile if it uses attributes. */
    public static PropertyDescriptor.Builder parsed(String name, Function<String, ?> parser, String description) {
        return text(name, description).addValidator((subject, input, context) -> {
            ValidationResult.Builder result =
                    new ValidationResult.Builder().subject(subject).input(input).valid(true);
            try {
                if (!context.isExpressionLanguagePresent(input)) {
                    parser.apply(input);
                }
            } catch (ConfigException e) {
                result.valid(false).explanation(e.getMessage());
            }
            return result.build();
        });
    }

    public static PropertyDescriptor.Builder integer(String name, int least, String description) {
        return property(name, description)
                .addValidator(StandardValidators.createLongValidator(least, Integer.MAX_VALUE, true));
    }

    @SafeVarargs
    public static List<PropertyDescriptor> joined(List<PropertyDescriptor>... lists) {
        List<PropertyDescriptor> all = new ArrayList<>();
        for (List<PropertyDescriptor> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }

    /** The start of a property that differs a little from another. */
    public static PropertyDescriptor.Builder like(PropertyDescriptor property) {
        return new PropertyDescriptor.Builder().fromPropertyDescriptor(property);
    }

    public static Relationship relationship(String name, String description) {
        return new Relationship.Builder().name(name).description(description).build();
    }

    /** Text that may use the environment, for a processor that has no FlowFile to take attributes from. */
    public static PropertyDescriptor.Builder environmentText(String name, String description) {
        // NiFi 2 renamed the constant.
        ExpressionLanguageScope environment = Stream.of(ExpressionLanguageScope.values())
                .filter(scope -> Set.of("ENVIRONMENT", "VARIABLE_REGISTRY").contains(scope.name()))
                .findFirst()
                .orElseThrow();
        return property(name, description)
                .expressionLanguageSupported(environment)
                .addValidator(Validator.VALID);
    }

    /** @param check throws ConfigException if the properties do not go together */
    public static List<ValidationResult> validate(Wording wording, Runnable check) {
        try {
            check.run();
            return List.of();
        } catch (ConfigException e) {
            return e.mistakes().stream()
                    .map(mistake -> new ValidationResult.Builder()
                            .subject("Properties")
                            .valid(false)
                            .explanation(wording.apply(mistake.text()))
                            .build())
                    .toList();
        }
    }
}
