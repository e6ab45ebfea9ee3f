package showrunner.reports.storage;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps null out of every record component that is not {@code @Nullable}, whatever a stored file holds. */
final class AbsentValues extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
        if (member instanceof AnnotatedParameter parameter
                && parameter.getDeclaringClass().isRecord()
                && !parameter.hasAnnotation(JsonUnwrapped.class)) {
            RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
            if (parameter.getIndex() < components.length) {
                return JsonSetter.Value.construct(whenAbsent(components[parameter.getIndex()]), Nulls.SKIP);
            }
        }
        return super.findSetterInfo(member);
    }

    private static Nulls whenAbsent(RecordComponent component) {
        Class<?> type = component.getType();
        if (type.isPrimitive() || component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            return Nulls.SET;
        }
        // A type with a reader of its own is stored as a map.
        boolean canBeEmpty = type == String.class
                || type == Map.class
                || Collection.class.isAssignableFrom(type)
                || type.isAnnotationPresent(JsonDeserialize.class);
        return canBeEmpty ? Nulls.AS_EMPTY : Nulls.FAIL;
    }
}
