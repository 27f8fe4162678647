package playmark.grader.sandbox.rewrite;

import org.objectweb.asm.tree.ClassNode;

/** One change to a class. A pass adds no branches, so javac's stack map frames stay true and are not computed again. */
interface RewritePass {
    void apply(ClassNode type);
}
