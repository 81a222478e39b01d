package io.datatransform.core.script.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A type that a script can name: of a variable, in a cast, or after {@code instanceof}. */
public final class ScriptType {
    public static final ScriptType DEF = of("def", Object.class);
    public static final ScriptType STRING = of("String", String.class);
    public static final ScriptType BOOLEAN = primitive("boolean", Boolean.class, Primitive.BOOLEAN);
    public static final ScriptType BYTE = primitive("byte", Byte.class, Primitive.BYTE);
    public static final ScriptType SHORT = primitive("short", Short.class, Primitive.SHORT);
    public static final ScriptType CHAR = primitive("char", Character.class, Primitive.CHAR);
    public static final ScriptType INT = primitive("int", Integer.class, Primitive.INT);
    public static final ScriptType LONG = primitive("long", Long.class, Primitive.LONG);
    public static final ScriptType FLOAT = primitive("float", Float.class, Primitive.FLOAT);
    public static final ScriptType DOUBLE = primitive("double", Decimal.class, Primitive.DOUBLE);

    private enum Primitive {
        BOOLEAN,
        BYTE,
        SHORT,
        CHAR,
        INT,
        LONG,
        FLOAT,
        DOUBLE
    }

    private final String name;
    private final Class<?> javaClass;
    private final @Nullable Primitive primitive;
    private final boolean nullable;
    private final boolean exception;
    private final @Nullable ScriptType element;

    private ScriptType(
            String name,
            Class<?> javaClass,
            @Nullable Primitive primitive,
            boolean nullable,
            @Nullable ScriptType element) {
        this.name = name;
        this.javaClass = javaClass;
        this.primitive = primitive;
        this.nullable = nullable;
        this.exception = Exception.class.isAssignableFrom(javaClass);
        this.element = element;
    }

    public static ScriptType of(String name, Class<?> javaClass) {
        return new ScriptType(name, javaClass, null, true, null);
    }

    private static ScriptType primitive(String name, Class<?> javaClass, Primitive primitive) {
        return new ScriptType(name, javaClass, primitive, false, null);
    }

    /** A primitive type's class, such as Integer for int. */
    public ScriptType boxed(String className) {
        return new ScriptType(className, javaClass, primitive, true, null);
    }

    public ScriptType array() {
        return new ScriptType(name + "[]", ScriptList.class, null, true, this);
    }

    public String name() {
        return name;
    }

    /** Null unless it is an array. */
    public @Nullable ScriptType element() {
        return element;
    }

    public boolean isPrimitive() {
        return !nullable;
    }

    public boolean isException() {
        return exception;
    }

    public boolean isInstance(@Nullable Object value) {
        if (exception) {
            return value instanceof ScriptError error && error.is(javaClass);
        }
        if (element != null) {
            ScriptType own = value instanceof ScriptList list ? list.elementType() : null;
            return own != null
                    && (own.name.equals(element.name) || (element.javaClass == Object.class && own.nullable));
        }
        return javaClass.isInstance(value) || (primitive == Primitive.DOUBLE && value instanceof Double);
    }

    public @Nullable Object defaultValue() {
        if (nullable) {
            return null;
        }
        return primitive == Primitive.BOOLEAN ? Boolean.FALSE : convert(0);
    }

    /** For an assignment, which never loses a part of a number. The value is operand 0 of an error. */
    public @Nullable Object convert(@Nullable Object value) {
        if (this == DEF || (value == null ? nullable : javaClass.isInstance(value))) {
            return value;
        }
        if (exception && isInstance(value)) {
            return value;
        }
        if (primitive == Primitive.CHAR && value instanceof String text && text.length() == 1) {
            return text.charAt(0);
        }
        return convertNumber(value);
    }

    private Object convertNumber(@Nullable Object value) {
        Number number = Arithmetic.asNumber(value);
        if (number == null || primitive == null || primitive == Primitive.BOOLEAN) {
            throw ScriptError.unfit(
                    0, value, "but the type " + name + " is needed. Test it first with instanceof, or convert it.");
        }
        if (primitive == Primitive.FLOAT || primitive == Primitive.DOUBLE) {
            return Arithmetic.fraction(number);
        }
        Object whole = narrowed(number, primitive);
        if (!Arithmetic.isWhole(number) || Arithmetic.compare(number, Arithmetic.operand(whole, 0, name)) != 0) {
            throw ScriptError.unfit(
                    0,
                    value,
                    "but does not fit the type " + name + ". Use a wider type or def, or cut it with a cast, as in ("
                            + primitive.name().toLowerCase(Locale.ROOT) + ").");
        }
        return whole;
    }

    /** For a cast, which cuts, wraps and rounds as Java's does. */
    public @Nullable Object cast(@Nullable Object value) {
        if (javaClass == String.class && value instanceof Character) {
            return value.toString();
        }
        Number number = Arithmetic.asNumber(value);
        return number == null || primitive == null || primitive == Primitive.BOOLEAN
                ? convert(value)
                : narrowed(number, primitive);
    }

    /** For {@code +=} and the like. As in Java they cut a fraction off, and wrap the small types. */
    public @Nullable Object convertResult(@Nullable Object value) {
        boolean cuts = primitive == Primitive.INT || primitive == Primitive.LONG
                ? !Arithmetic.isWhole(value)
                : primitive == Primitive.BYTE || primitive == Primitive.SHORT || primitive == Primitive.CHAR;
        return cuts ? cast(value) : convert(value);
    }

    private static Object narrowed(Number number, Primitive type) {
        return switch (type) {
            case BYTE -> Integer.valueOf((byte) number.intValue());
            case SHORT -> Integer.valueOf((short) number.intValue());
            case CHAR -> Character.valueOf((char) number.intValue());
            case INT -> Integer.valueOf(number.intValue());
            case LONG -> Long.valueOf(number.longValue());
            case FLOAT -> Decimal.of(Double.parseDouble(Float.toString(number.floatValue())));
            default -> Decimal.of(number.doubleValue());
        };
    }
}
