package showrunner.embedded.android.time;

import android.os.Message;
import android.os.MessageQueue;
import java.util.ArrayList;
import java.util.List;
import org.robolectric.util.reflector.Accessor;
import org.robolectric.util.reflector.ForType;
import org.robolectric.util.reflector.Reflector;

/** Looks inside a looper's queue. */
final class Queues {
    private Queues() {}

    /** When the queue can next deliver a message. Behind a barrier, only asynchronous ones count. */
    static long nextTime(MessageQueue queue) {
        synchronized (queue) {
            Message message = inside(queue).getHead();
            if (message != null && message.getTarget() == null) {
                do {
                    message = Reflector.reflector(MessageFields.class, message).getNext();
                } while (message != null && !message.isAsynchronous());
            }
            return message == null ? VirtualClock.NEVER : message.getWhen();
        }
    }

    /** Takes a message that {@link #nextTime} says is due. */
    static Message take(MessageQueue queue) {
        return inside(queue).next();
    }

    static void runIdleHandlers(MessageQueue queue) {
        List<MessageQueue.IdleHandler> handlers;
        synchronized (queue) {
            handlers = List.copyOf(inside(queue).getIdleHandlers());
        }
        for (MessageQueue.IdleHandler handler : handlers) {
            if (!handler.queueIdle()) {
                queue.removeIdleHandler(handler);
            }
        }
    }

    private static QueueFields inside(MessageQueue queue) {
        return Reflector.reflector(QueueFields.class, queue);
    }

    @ForType(MessageQueue.class)
    interface QueueFields {
        @Accessor("mMessages")
        Message getHead();

        @Accessor("mIdleHandlers")
        ArrayList<MessageQueue.IdleHandler> getIdleHandlers();

        Message next();
    }

    @ForType(Message.class)
    interface MessageFields {
        @Accessor("next")
        Message getNext();
    }
}
