package io.datatransform.core.steps.duplicates;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.RunState;
import io.datatransform.core.path.NearSpelling;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.ValueHasher;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Remembers the records of one run by a hash of their key. It is SHA-256, so no data can be made to collide. */
public final class SeenRecords implements RunState {
    private final RecordKey key;
    private final RunContext run;
    private final HashMemory.Claim memory;
    private final Fingerprints seen;
    private final ValueHasher hasher = new ValueHasher();
    private final BitSet matchedPaths = new BitSet();

    /** How many hashes there were before the current record. If it is rejected, it was never seen. */
    private int seenBefore;

    private long duplicates;
    private long duplicatesOfThisRecord;
    private @Nullable Value firstDuplicate;

    SeenRecords(RecordKey key, Keep keep, RunContext run) {
        this.key = key;
        this.run = run;
        this.memory = run.state(HashMemory.OF_THIS_HEAP, context -> HashMemory.OF_THIS_HEAP.claim());
        this.seen = new Fingerprints(keep == Keep.LAST);
    }

    boolean isFirst(Value record) {
        byte[] hash = hashOf(record);
        if (hash == null) {
            return true;
        }
        return counted(add(hash), record);
    }

    /** For each record in turn, before {@link #isLast} is asked of any. */
    void note(InputRecord record) {
        byte[] hash = hashOf(record.value());
        if (hash != null) {
            add(hash);
            seen.setNumber(EightBytes.at(hash, 0), EightBytes.at(hash, Long.BYTES), record.number());
            seenBefore = seen.size();
        }
    }

    boolean isLast(InputRecord record) {
        byte[] hash = hashOf(record.value());
        return hash == null
                || counted(
                        seen.number(EightBytes.at(hash, 0), EightBytes.at(hash, Long.BYTES)) == record.number(),
                        record.value());
    }

    @Override
    public void recordDone() {
        duplicates += duplicatesOfThisRecord;
        duplicatesOfThisRecord = 0;
        seenBefore = seen.size();
    }

    @Override
    public void recordRejected(DataException error) {
        seen.truncate(seenBefore);
        duplicatesOfThisRecord = 0;
    }

    /** @throws FatalDataException if records were taken for duplicates on a key of which a part matched nowhere */
    @Override
    public void finish() {
        for (int i = 0; firstDuplicate != null && i < key.keyPaths().size(); i++) {
            Path path = key.keyPaths().get(i);
            if (!matchedPaths.get(i) && !RecordKey.endsInNothing(path, firstDuplicate)) {
                throw new FatalDataException(
                        ErrorKind.MISSING,
                        ("No record has " + Excerpts.quoted(path.text())
                                        + ", so records that differ there would be treated as duplicates. Check its spelling and letter case, or remove it from "
                                        + Setting.KEY_PATHS + ". "
                                        + NearSpelling.of(path, firstDuplicate))
                                .strip());
            }
        }
        run.count(AttributeNames.DUPLICATE_COUNT, duplicates);
    }

    private boolean add(byte[] hash) {
        boolean first = seen.add(EightBytes.at(hash, 0), EightBytes.at(hash, Long.BYTES));
        if (first) {
            memory.addHash(seen.mostBytesEach());
        }
        return first;
    }

    private boolean counted(boolean kept, Value record) {
        if (!kept) {
            duplicatesOfThisRecord++;
            firstDuplicate = firstDuplicate == null ? record : firstDuplicate;
        }
        return kept;
    }

    private byte @Nullable [] hashOf(Value record) {
        for (int i = matchedPaths.nextClearBit(0); i < key.keyPaths().size(); i = matchedPaths.nextClearBit(i + 1)) {
            matchedPaths.set(i, key.matches(i, record));
        }
        Value value = key.of(record);
        return value == null ? null : hasher.hash(value);
    }
}
