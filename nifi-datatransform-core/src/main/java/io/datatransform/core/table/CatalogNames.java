package io.datatransform.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Schemas;
import io.datatransform.core.schema.Struct;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that a catalog takes. Backticks do not help the others: Hive parses a struct's type again without them. */
final class CatalogNames {
    private static final int MAX_BYTES = 255;
    private static final Pattern COLUMN = Pattern.compile("[\\p{L}\\p{M}\\p{Nd}_]+");

    /** Hive's parser of types knows neither combining marks nor letters outside the basic plane. */
    private static final Pattern HIVE_FIELD = Pattern.compile("[\\p{L}\\p{Nd}_&&[\\x{0}-\\x{FFFF}]]+");

    private static final Pattern HIVE_TABLE = Pattern.compile("(\\w{1,128}\\.)?\\w{1,255}");

    /** Glue's databases often have a hyphen, and Athena takes those in backticks. */
    private static final Pattern ATHENA_TABLE = Pattern.compile("([\\w-]{1,255}\\.)?\\w{1,255}");

    private CatalogNames() {}

    /** @throws ConfigException if the catalog would refuse it */
    static void checkTable(String name, SqlDialect dialect) {
        if (!(dialect == SqlDialect.HIVE ? HIVE_TABLE : ATHENA_TABLE)
                .matcher(name)
                .matches()) {
            throw new ConfigException(Setting.TABLE_NAME + " is " + Excerpts.quoted(name)
                    + ", which the catalog would refuse. Use only the letters a to z, digits and _, as in shop.daily_sales, and at most "
                    + MAX_BYTES + " of them.");
        }
    }

    /**
     * Checks only what is new, so that a table goes on with the names that it has.
     *
     * @param before null if all of it is new
     * @throws DataException if the catalog would refuse the name of a field that has gained a type
     */
    static void checkGrowth(@Nullable InferredType before, InferredType after, Location at, SqlDialect dialect) {
        if (before == after) {
            return;
        }
        if (after instanceof Struct struct) {
            for (Struct.Member member : struct.members()) {
                checkMember(before instanceof Struct known ? known.get(member.name()) : null, member, at, dialect);
            }
        }
        InferredType element = Schemas.elementOf(after);
        if (element != null) {
            checkGrowth(before == null ? null : Schemas.elementOf(before), element, at.element(0), dialect);
        }
    }

    /** @param before null if the member is new */
    static void checkMember(@Nullable InferredType before, Struct.Member member, Location parent, SqlDialect dialect) {
        if (before != member.shape() && Schemas.hasType(member.shape())) {
            Location at = parent.member(member.name());
            if (before == null || !Schemas.hasType(before)) {
                checkField(member.name().text(), at, dialect);
            }
            checkGrowth(before, member.shape(), at, dialect);
        }
    }

    private static void checkField(String name, Location at, SqlDialect dialect) {
        if (!COLUMN.matcher(name).matches()) {
            throw refusal(
                    name,
                    at,
                    "a name has only letters, digits and _. Set " + Setting.KEY_STYLE.to("Column Name")
                            + ", or rename the field");
        }
        if (dialect == SqlDialect.HIVE
                && at.depth() > 1
                && !HIVE_FIELD.matcher(name).matches()) {
            throw refusal(name, at, "Hive allows no combining marks or rare letters within a struct. Rename the field");
        }
        if (name.getBytes(UTF_8).length > MAX_BYTES) {
            throw refusal(name, at, "a name has at most " + MAX_BYTES + " bytes. Rename the field");
        }
    }

    private static DataException refusal(String name, Location at, String reason) {
        return new DataException(
                        ErrorKind.BAD_VALUE,
                        "The catalog would refuse the name " + Excerpts.quoted(name) + ": " + reason
                                + " in a pipeline. If the keys are data, declare their object a map in "
                                + Setting.COLUMN_TYPES + ".")
                .at(at);
    }
}
