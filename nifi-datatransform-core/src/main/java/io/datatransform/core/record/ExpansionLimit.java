package io.datatransform.core.record;

/** Stops a few bytes from asking for endless work: by compression, by nulls that take no room, or by being repeated. */
public final class ExpansionLimit {
    private final Limits limits;
    private final int factor;
    private final String subject;
    private final String basis;
    private long allowance;

    /** In the message {@code subject} grows to more than so many times {@code basis}. */
    public ExpansionLimit(Limits limits, int factor, String subject, String basis) {
        this.limits = limits;
        this.factor = factor;
        this.subject = subject;
        this.basis = basis;
        this.allowance = limits.maxGrownBytes();
    }

    public void from(long bytes) {
        allowance += bytes * factor;
    }

    public void to(long bytes) {
        allowance -= bytes;
        if (allowance < 0) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    subject + " to more than " + Limits.size(limits.maxGrownBytes()) + " plus "
                            + factor + " times " + basis
                            + ", the limit at this " + Setting.MAX_RECORD_SIZE
                            + ". If that is expected, raise it above "
                            + Limits.size(limits.maxGrownBytes() / 4) + ".");
        }
    }
}
