package io.datatransform.core.jdbc;

import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Wording;
import java.sql.SQLException;
import java.util.Set;

/** Words a driver's errors for a bulletin. Their own text may quote a row's value, or the cursor in the query. */
final class DatabaseErrors {
    /** The classes of SQL states that are about a value, and those that a user's function raises. */
    private static final Set<String> ABOUT_DATA = Set.of("21", "22", "23", "45", "P0");

    private DatabaseErrors() {}

    /** Has no cause, so that no stack trace shows the driver's text either. */
    private static final class WithoutData extends SQLException {
        private static final long serialVersionUID = 1;

        WithoutData(String message, String state) {
            super(message, state);
        }
    }

    static SQLException withoutData(String what, Exception error) {
        if (error instanceof WithoutData worded) {
            return worded;
        }
        String state = error instanceof SQLException sql && sql.getSQLState() != null ? sql.getSQLState() : "";
        String codes = error instanceof SQLException sql
                ? (state.isEmpty() ? "" : "SQL state " + state + ", ") + "error code " + sql.getErrorCode()
                : error.getClass().getSimpleName();
        return new WithoutData(what + " (" + codes + "). " + Wording.PLAIN.apply(remedy(state)), state);
    }

    static SQLException ofQueryWithoutRows(SQLException error) {
        return ABOUT_DATA.contains(classOf(String.valueOf(error.getSQLState())))
                ? withoutData("The query failed", error)
                : error;
    }

    static boolean isLostConnection(SQLException error) {
        return classOf(String.valueOf(error.getSQLState())).equals("08");
    }

    private static String remedy(String state) {
        if (state.equals("53200")) {
            return "Memory ran out. If very large rows follow small ones, lower " + Setting.FETCH_SIZE + ".";
        }
        return switch (classOf(state)) {
                    case "08" -> "The connection was lost. Check the database and the network.";
                    case "21", "22" ->
                        "A value does not fit a cast, a calculation or a type. Check " + Setting.CUSTOM_QUERY + ", "
                                + Setting.ADDITIONAL_WHERE_CLAUSE + " and " + Setting.INITIAL_CURSOR_VALUE + ".";
                    case "40" -> "The database ended it because of a conflict with other work.";
                    case "57", "70" -> "It was cancelled or took too long, or the database is shutting down.";
                    default -> "Look the code up in the database's manual.";
                }
                + " The driver's text is left out, since it may quote data. To see it, run the SQL that Verify shows.";
    }

    private static String classOf(String state) {
        return state.substring(0, Math.min(state.length(), 2));
    }
}
