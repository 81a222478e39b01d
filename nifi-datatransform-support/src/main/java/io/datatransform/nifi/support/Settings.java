package io.datatransform.nifi.support;

import io.datatransform.core.config.Property;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.Choice;
import io.datatransform.core.record.ConfigException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.PropertyValue;
import org.apache.nifi.context.PropertyContext;
import org.apache.nifi.controller.ControllerService;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.processor.DataUnit;
import org.apache.nifi.util.FormatUtils;
import org.jspecify.annotations.Nullable;

/** The values of a processor's properties, with Expression Language evaluated. */
public final class Settings implements PropertyValues {
    private final PropertyContext context;
    private final Map<PropertyDescriptor, String> values;
    private final Map<PropertyDescriptor, PropertyValue> expressions;

    /** Whether the FlowFile says that its top-level arrays are records. */
    private final boolean toldOfArrayRecords;

    private Settings(
            PropertyContext context,
            Map<PropertyDescriptor, String> values,
            Map<PropertyDescriptor, PropertyValue> expressions,
            boolean toldOfArrayRecords) {
        this.toldOfArrayRecords = toldOfArrayRecords;
        this.context = context;
        this.values = values;
        this.expressions = expressions;
    }

    /** The properties that use attributes have no value until {@link #with} gives them one. */
    public static Settings of(PropertyContext context, Collection<PropertyDescriptor> properties) {
        Map<PropertyDescriptor, String> values = new HashMap<>();
        Map<PropertyDescriptor, PropertyValue> expressions = new HashMap<>();
        for (PropertyDescriptor property : properties) {
            if (isHidden(property, context, properties)) {
                // NiFi does not validate it, and TestRunner refuses to give it.
                Optional.ofNullable(property.getDefaultValue()).ifPresent(preset -> values.put(property, preset));
                continue;
            }
            PropertyValue value = context.getProperty(property);
            if (!value.isSet()) {
                continue;
            }
            if (property.getExpressionLanguageScope() != ExpressionLanguageScope.FLOWFILE_ATTRIBUTES) {
                values.put(
                        property,
                        (property.isExpressionLanguageSupported() ? value.evaluateAttributeExpressions() : value)
                                .getValue());
            } else if (value.isExpressionLanguagePresent()) {
                expressions.put(property, value);
            } else {
                values.put(
                        property, value.evaluateAttributeExpressions(Map.of()).getValue());
            }
        }
        return new Settings(context, values, expressions, false);
    }

    private static boolean isHidden(
            PropertyDescriptor property, PropertyContext context, Collection<PropertyDescriptor> properties) {
        return property.getDependencies().stream().anyMatch(dependency -> {
            PropertyDescriptor other = properties.stream()
                    .filter(each -> each.getName().equals(dependency.getPropertyName()))
                    .findFirst()
                    .orElseThrow();
            // A dependency without values asks only that the other property is set.
            Set<String> wanted = dependency.getDependentValues();
            return isHidden(other, context, properties)
                    || (wanted == null
                            ? !context.getProperty(other).isSet()
                            : !wanted.contains(context.getProperty(other).getValue()));
        });
    }

    public boolean dependOnFlowFile() {
        return !expressions.isEmpty();
    }

    /** What the expressions give for one FlowFile. */
    public Map<PropertyDescriptor, String> evaluate(UnaryOperator<PropertyValue> withAttributes) {
        Map<PropertyDescriptor, String> results = new HashMap<>();
        expressions.forEach((property, expression) -> {
            try {
                String result = withAttributes.apply(expression).getValue();
                results.put(property, Objects.requireNonNullElse(result, ""));
            } catch (RuntimeException e) {
                // Functions such as toNumber throw whatever the JDK does, and would again at every retry.
                throw new ConfigException("The expression in " + property.getName() + " cannot be evaluated with this"
                        + " FlowFile's attributes. Check the attributes that it uses.");
            }
        });
        results.forEach((property, result) -> {
            if (result.isEmpty() && property.isRequired()) {
                throw new ConfigException("The expression in " + property.getName()
                        + " gives empty text. Check that the FlowFile has the attributes that it uses.");
            }
        });
        return results;
    }

    public Settings with(Map<PropertyDescriptor, String> results) {
        Map<PropertyDescriptor, String> all = new HashMap<>(values);
        all.putAll(results);
        return new Settings(context, all, Map.of(), toldOfArrayRecords);
    }

    Settings toldOfArrayRecords(boolean told) {
        return new Settings(context, values, expressions, told);
    }

    @Override
    public boolean arraysAreRecords() {
        return toldOfArrayRecords || PropertyValues.super.arraysAreRecords();
    }

    @Override
    public String text(Property property) {
        return text(named(property));
    }

    @Override
    public long bytes(Property property) {
        return bytes(named(property));
    }

    /** Descriptors are equal if their names are. */
    private static PropertyDescriptor named(Property property) {
        return new PropertyDescriptor.Builder().name(property.name()).build();
    }

    /** A first {@code [*]} counts only where a top-level array is one record. */
    public List<Path> paths(PropertyDescriptor property) {
        return text(property).isBlank() && !property.isRequired()
                ? List.of()
                : parsed(property, text -> Path.parseList(text, arraysAreRecords()));
    }

    public boolean isSet(PropertyDescriptor property) {
        return values.containsKey(property) || expressions.containsKey(property);
    }

    /** For a property whose absence has a meaning, which a missing attribute must not take on in silence. */
    public @Nullable String unsetOrFilled(PropertyDescriptor property) {
        if (isSet(property) && text(property).isBlank()) {
            throw new ConfigException(property.getName()
                    + " is empty. Unset it, or check that the FlowFile has the attributes that it uses.");
        }
        return isSet(property) ? text(property).strip() : null;
    }

    public <T extends ControllerService> @Nullable T service(PropertyDescriptor property, Class<T> type) {
        return isSet(property) ? context.getProperty(property).asControllerService(type) : null;
    }

    /** Empty if the property is not set. */
    public String text(PropertyDescriptor property) {
        return values.getOrDefault(property, "");
    }

    /** Null if the property is not set, or blank. */
    public @Nullable String optional(PropertyDescriptor property) {
        return text(property).isBlank() ? null : text(property);
    }

    /** The properties that the user added, by name. */
    Map<String, String> added() {
        return values.entrySet().stream()
                .filter(entry -> entry.getKey().isDynamic())
                .collect(Collectors.toMap(entry -> entry.getKey().getName(), Map.Entry::getValue));
    }

    Set<String> addedAndSensitive() {
        return Stream.concat(values.keySet().stream(), expressions.keySet().stream())
                .filter(property -> property.isDynamic() && property.isSensitive())
                .map(PropertyDescriptor::getName)
                .collect(Collectors.toSet());
    }

    /** The names of the added properties that wait for a FlowFile's attributes. */
    Set<String> addedAndPending() {
        return expressions.keySet().stream()
                .filter(PropertyDescriptor::isDynamic)
                .map(PropertyDescriptor::getName)
                .collect(Collectors.toSet());
    }

    public <T> T parsed(PropertyDescriptor property, Function<String, T> parser) {
        return PropertyValues.parse(property.getName(), text(property), parser);
    }

    public int integer(PropertyDescriptor property) {
        return Integer.parseInt(text(property).strip());
    }

    public Duration duration(PropertyDescriptor property) {
        return Duration.ofMillis(
                Math.round(FormatUtils.getPreciseTimeDuration(text(property).strip(), TimeUnit.MILLISECONDS)));
    }

    public long bytes(PropertyDescriptor property) {
        return DataUnit.parseDataSize(text(property).strip(), DataUnit.B).longValue();
    }

    public <E extends Enum<E> & Choice> E choice(PropertyDescriptor property, Class<E> type) {
        return PropertyValues.labelled(text(property), type);
    }

    ErrorHandling errorHandling() {
        return choice(CommonProperties.ERROR_HANDLING, ErrorHandling.class);
    }
}
