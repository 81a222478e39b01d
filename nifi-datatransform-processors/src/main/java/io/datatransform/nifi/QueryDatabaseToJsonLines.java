package io.datatransform.nifi;

import static java.util.Objects.requireNonNullElseGet;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.jdbc.Database;
import io.datatransform.core.jdbc.Extraction;
import io.datatransform.core.jdbc.Request;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Wording;
import io.datatransform.core.report.Finding;
import io.datatransform.nifi.database.RowBatches;
import io.datatransform.nifi.database.SavedState;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.ClusterState;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Settings;
import io.datatransform.nifi.support.Verification;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.PrimaryNodeOnly;
import org.apache.nifi.annotation.behavior.Stateful;
import org.apache.nifi.annotation.behavior.TriggerSerially;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.configuration.DefaultSchedule;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.ValidationContext;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.dbcp.DBCPService;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.processor.exception.ProcessException;
import org.apache.nifi.processor.util.StandardValidators;
import org.apache.nifi.scheduling.SchedulingStrategy;
import org.jspecify.annotations.Nullable;

@Tags({
    "database",
    "sql",
    "jdbc",
    "query",
    "incremental",
    "postgresql",
    "mysql",
    "mariadb",
    "json",
    "jsonl",
    "datatransform"
})
@CapabilityDescription(
        "Lands a database table or query as JSON Lines, and then only its new and updated rows. It also delivers rows that share"
                + " the saved cursor value or commit late, streams tables of any size, and keeps decimals, times, arrays and JSON columns exact.")
@InputRequirement(InputRequirement.Requirement.INPUT_FORBIDDEN)
@TriggerSerially
@PrimaryNodeOnly
@DefaultSchedule(strategy = SchedulingStrategy.TIMER_DRIVEN, period = "1 min")
@Stateful(
        scopes = Scope.CLUSTER,
        description =
                "With a Cursor Column: how far the table has been read, and hashes of the recent rows. Clear it to read the table again.")
@WritesAttributes({
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.MIME_TYPE, description = "application/x-ndjson."),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = RowBatches.TABLE_NAME, description = "Table Name, if it is set."),
    @WritesAttribute(attribute = AttributeNames.FILENAME, description = "A unique name that ends in .jsonl.")
})
public final class QueryDatabaseToJsonLines extends AbstractProcessor implements VerifiableProcessor {
    private static final int DEFAULT_FETCH_SIZE = 10_000;

    public static final PropertyDescriptor POOL = Descriptors.property(
                    "Database Connection Pooling Service", "The connection pool, which also has the driver.")
            .identifiesControllerService(DBCPService.class)
            .required(true)
            .build();
    public static final PropertyDescriptor TABLE_NAME = Descriptors.environmentText(
                    "Table Name",
                    "The table or view, with its schema if need be. It is a name and never SQL; quotes are needed only around a name with a dot. With Custom Query it is optional, and names the query's result.")
            .build();
    public static final PropertyDescriptor COLUMNS = Descriptors.environmentText(
                    "Columns to Return", "Names separated by commas. If not set, all columns are returned.")
            .build();
    public static final PropertyDescriptor WHERE = Descriptors.environmentText(
                    "Additional WHERE Clause",
                    "A condition in SQL that rows must meet. PostgreSQL and MySQL evaluate it in UTC.")
            .build();
    public static final PropertyDescriptor CUSTOM_QUERY = Descriptors.environmentText(
                    "Custom Query",
                    "A SELECT to read in place of the table. It is run as a subquery, so it needs no ORDER BY.")
            .build();
    public static final PropertyDescriptor CURSOR = Descriptors.environmentText(
                    "Cursor Column",
                    "An increasing id, date or timestamp, best with an index. Without it each run reads everything.")
            .build();
    public static final PropertyDescriptor KEYS = Descriptors.environmentText(
                    "Key Columns",
                    "The columns that identify a row, separated by commas. If not set, the primary key is used. A cursor needs one of the two.")
            .build();
    public static final PropertyDescriptor INITIAL_CURSOR = Descriptors.environmentText(
                    "Initial Cursor Value",
                    "The lowest cursor value that the first run reads, such as 1000 or 2024-03-01 09:30:00. A time without an offset is UTC if the column has a zone.")
            .build();
    public static final PropertyDescriptor LATE_ROW_WINDOW = Descriptors.property(
                    "Late Row Window",
                    "How long rows with a lower cursor are still looked for, in wall-clock time, for an id cursor too. After that, open transactions are waited for if the server shows them. Other rows do not wait.")
            .required(true)
            .defaultValue("5 min")
            .addValidator(StandardValidators.TIME_PERIOD_VALIDATOR)
            .build();
    public static final PropertyDescriptor CURSOR_ZONE = Descriptors.environmentText(
                    "Cursor Time Zone",
                    "The zone in which a date or timestamp cursor without a zone is written, such as UTC or Asia/Seoul. If not set, it could be any zone, so each run reads up to 26 more hours of rows again. It changes no value.")
            .build();
    public static final PropertyDescriptor FETCH_SIZE = Descriptors.integer(
                    "Fetch Size",
                    0,
                    "The most rows that the driver holds at a time; 0 means the default. Fewer are fetched if rows are large or can be.")
            .required(true)
            .defaultValue(Integer.toString(DEFAULT_FETCH_SIZE))
            .build();
    public static final PropertyDescriptor MAX_ROWS = Descriptors.integer(
                    "Max Rows Per FlowFile",
                    0,
                    "A FlowFile leaves, and the position is saved, at this many rows. 0 puts all rows of a run in one.")
            .required(true)
            .defaultValue("100000")
            .build();

    static final Relationship SUCCESS = RowBatches.SUCCESS;

    private static final List<PropertyDescriptor> PROPERTIES = List.of(
            POOL,
            TABLE_NAME,
            COLUMNS,
            WHERE,
            CUSTOM_QUERY,
            CURSOR,
            KEYS,
            INITIAL_CURSOR,
            LATE_ROW_WINDOW,
            CURSOR_ZONE,
            FETCH_SIZE,
            MAX_ROWS);

    private volatile @Nullable SavedState state;

    @Override
    protected List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return PROPERTIES;
    }

    @Override
    public Set<Relationship> getRelationships() {
        return Set.of(SUCCESS);
    }

    @Override
    protected Collection<ValidationResult> customValidate(ValidationContext context) {
        return Descriptors.validate(Wording.PLAIN, () -> request(Settings.of(context, PROPERTIES)));
    }

    /** The state manager is not taken here: in a Stateless group, this context's forgets all when the group stops. */
    @OnScheduled
    public void start() {
        state = null;
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        ClusterState cluster = ClusterState.of(context, getNodeTypeProvider());
        SavedState saved = requireNonNullElseGet(state, () -> new SavedState(cluster, getLogger()));
        state = saved;
        if (!saved.isSettled() || cluster.mustWait(context, getLogger())) {
            return;
        }
        Settings settings = Settings.of(context, PROPERTIES);
        try (Connection connection = connect(context);
                Database database = new Database(connection, fetchSize(settings));
                RowBatches batches = new RowBatches(
                        session,
                        saved,
                        getLogger(),
                        this::isScheduled,
                        () -> context.getAvailableRelationships().contains(SUCCESS),
                        settings.text(TABLE_NAME).strip(),
                        settings.integer(MAX_ROWS))) {
            batches.takeRowsOf(new Extraction(database, request(settings), saved.load(), Clock.systemUTC()));
            if (!batches.sentAny() || saved.hasFailed()) {
                context.yield();
            }
        } catch (SQLException | ConfigException e) {
            getLogger()
                    .error(
                            "The table could not be read; the next run {}. {}",
                            settings.optional(CURSOR) == null
                                    ? "reads it from its start"
                                    : "goes on from the saved position",
                            e.getMessage());
            context.yield();
        } catch (IOException e) {
            getLogger()
                    .error(
                            "The saved position could not be read. Check the cluster state provider. {}",
                            e.getMessage());
            context.yield();
        }
    }

    @Override
    public List<ConfigVerificationResult> verify(
            ProcessContext context, ComponentLog logger, Map<String, String> attributes) {
        List<Finding> findings = new ArrayList<>();
        Settings settings = Settings.of(context, PROPERTIES);
        try (Connection connection = connect(context);
                Database database = new Database(connection, fetchSize(settings))) {
            findings.add(passed(
                    "Connection",
                    connection.getMetaData().getDatabaseProductName() + " "
                            + connection.getMetaData().getDatabaseProductVersion()));
            // NiFi gives a verification no state.
            Extraction extraction = new Extraction(database, request(settings), Map.of(), Clock.systemUTC());
            extraction.check();
            findings.add(passed("Table", "Columns: " + String.join(", ", extraction.columnNames()) + "."));
            List<String> identity = extraction.identityNames();
            findings.add(passed(
                    "Cursor and keys",
                    identity.isEmpty()
                            ? "There is no Cursor Column, so each run reads everything."
                            : "The cursor is " + identity.get(0) + ". Rows are identified by "
                                    + String.join(", ", identity) + "."));
            if (!identity.isEmpty()) {
                findings.add(openTransactions(extraction.blindSpots()));
            }
            List<String> statements = extraction.statements();
            findings.add(passed("SQL", statements.get(0)));
            statements.stream().skip(1).forEach(sql -> findings.add(passed("SQL for late rows", sql)));
        } catch (SQLException | ConfigException e) {
            findings.add(new Finding(
                    findings.isEmpty() ? "Connection" : "Table, cursor and keys",
                    Finding.Outcome.FAILED,
                    String.valueOf(e.getMessage())));
        }
        return findings.stream().map(Verification::of).toList();
    }

    private static Finding openTransactions(List<String> blindSpots) {
        return blindSpots.isEmpty()
                ? passed("Open transactions", "Their rows are delivered, however long they stay open.")
                : new Finding(
                        "Open transactions",
                        Finding.Outcome.SKIPPED,
                        String.join(" ", blindSpots)
                                + " What cannot be seen is waited for only as long as Late Row Window.");
    }

    private static Finding passed(String subject, String explanation) {
        return new Finding(subject, Finding.Outcome.PASSED, explanation);
    }

    private static Connection connect(ProcessContext context) throws SQLException {
        try {
            return context.getProperty(POOL)
                    .asControllerService(DBCPService.class)
                    .getConnection();
        } catch (ProcessException | IllegalStateException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new SQLException(
                    "There is no connection. Check the database and the pool's settings. " + cause.getMessage(), e);
        }
    }

    private static int fetchSize(Settings settings) {
        return settings.integer(FETCH_SIZE) == 0 ? DEFAULT_FETCH_SIZE : settings.integer(FETCH_SIZE);
    }

    private static Request request(Settings settings) {
        if (settings.optional(TABLE_NAME) == null && settings.optional(CUSTOM_QUERY) == null) {
            throw new ConfigException("Set Table Name or Custom Query.");
        }
        if (settings.optional(CURSOR) == null && settings.optional(INITIAL_CURSOR) != null) {
            throw new ConfigException("Initial Cursor Value is set, but Cursor Column is not. Set both or neither.");
        }
        return new Request(
                settings.text(TABLE_NAME),
                settings.text(CUSTOM_QUERY),
                settings.text(COLUMNS),
                settings.text(WHERE),
                settings.text(CURSOR),
                settings.text(KEYS),
                settings.text(INITIAL_CURSOR),
                settings.duration(LATE_ROW_WINDOW),
                cursorZone(settings.text(CURSOR_ZONE).strip()));
    }

    private static @Nullable ZoneId cursorZone(String name) {
        try {
            return name.isEmpty() ? null : ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new ConfigException("Cursor Time Zone: write a zone such as UTC, Asia/Seoul or +09:00.");
        }
    }
}
