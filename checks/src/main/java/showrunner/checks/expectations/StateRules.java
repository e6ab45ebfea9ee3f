package showrunner.checks.expectations;

import java.util.List;
import showrunner.checks.Phrases;
import showrunner.device.Control;
import showrunner.device.Control.Role;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.language.expectations.Match;
import showrunner.language.expectations.Name;
import showrunner.language.expectations.Name.Kind;
import showrunner.language.expectations.Statement;

/** Judges whether a named control is on, enabled or selected. */
record StateRules(WholeScreen seen) {
    RuleOutcome judge(Statement.State claim) {
        Name name = claim.control();
        List<Role> roles = TextRules.roles(name.kind());
        List<Control> named = seen.controls()
                .filter(control -> control.role().touchable() && (roles.isEmpty() || roles.contains(control.role())))
                .filter(control -> Match.whole(control.label(), name.words()) == Match.YES)
                .toList();
        List<Control> toggles = named.stream()
                .filter(control -> control.has(Node.Flag.CHECKABLE))
                .toList();
        return RuleOutcome.agreed(
                        name,
                        (toggles.isEmpty() ? named : toggles)
                                .stream().map(control -> state(claim, control)).toList())
                .orElseGet(() -> RuleOutcome.unnamed(name, seen.view()));
    }

    private RuleOutcome state(Statement.State claim, Control control) {
        String name = Words.quote(control.label());
        boolean toggle = control.has(Node.Flag.CHECKABLE);
        boolean enabled = control.has(Node.Flag.ENABLED);
        boolean on = control.has(Node.Flag.CHECKED);
        if (claim.condition() == Statement.Condition.ENABLED) {
            Kind kind = claim.control().kind();
            // Of a setting, "enabled" means on; of its switch, it may also mean that it takes touches.
            if (!toggle || kind == Kind.BUTTON || on == enabled) {
                boolean opensSetting = !toggle
                        && enabled
                        && control.role() == Role.ITEM
                        && control.texts().size() > 1;
                return opensSetting
                        ? RuleOutcome.unchecked(name + " has no switch.")
                        : RuleOutcome.of(
                                enabled == claim.wanted(),
                                name + (enabled ? " is enabled." : " is disabled."),
                                seen.mark(control));
            }
            if (!enabled || kind == Kind.TOGGLE) {
                return RuleOutcome.unchecked(
                        name + " is " + Phrases.state(control) + (enabled ? " and takes touches" : " and greyed out")
                                + ". Write \"on\", \"off\" or \"greyed out\".");
            }
        } else if (!toggle) {
            boolean selected = control.has(Node.Flag.SELECTED);
            boolean tells = selected
                    || (control.role() == Role.TAB
                            && seen.view().withRole(Role.TAB).anyMatch(tab -> tab.has(Node.Flag.SELECTED)));
            return claim.condition() == Statement.Condition.SELECTED && tells
                    ? RuleOutcome.of(
                            selected == claim.wanted(),
                            name + (selected ? " is selected." : " is not selected."),
                            seen.mark(control))
                    : RuleOutcome.unchecked(name + " does not tell its state.");
        }
        return RuleOutcome.of(on == claim.wanted(), name + " is " + Phrases.state(control) + ".", seen.mark(control));
    }
}
