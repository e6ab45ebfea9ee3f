package showrunner.benchmarks.faults;

import org.jf.dexlib2.builder.MutableMethodImplementation;

/** One way to spoil code. It needs no registers beyond those that the method has. */
interface Rewrite {
    boolean fits(CodePlace place);

    /** Changes the code, which is a copy of the method's at a place that fits. */
    void apply(CodePlace place, MutableMethodImplementation code);
}
