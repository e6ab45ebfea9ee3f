package org.example.soapbox.ui;

import android.view.View;
import android.view.ViewGroup;
import android.widget.AdapterView;
import android.widget.BaseAdapter;
import android.widget.ImageButton;
import android.widget.ListView;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.List;
import org.example.soapbox.SoapboxApp;

/** The rows of a list, one for each item. */
public abstract class Rows<T> extends BaseAdapter implements AdapterView.OnItemClickListener {
    protected final Page page;
    protected final SoapboxApp app;

    private final int layout;
    private List<T> items = new ArrayList<>();

    protected Rows(Page page, int layout) {
        this.page = page;
        this.app = (SoapboxApp) page.getApplication();
        this.layout = layout;
    }

    protected abstract void bind(View row, T item, int position);

    protected abstract void onOpen(T item);

    /** A button that {@link #button} set up was pressed. */
    protected void onPress(int button, T item) {}

    public final void fill(ListView list) {
        list.setAdapter(this);
        list.setOnItemClickListener(this);
    }

    public final void show(List<T> shown) {
        items = shown;
        notifyDataSetChanged();
    }

    protected final ImageButton button(View row, final int id, final T item) {
        ImageButton button = row.findViewById(id);
        button.setVisibility(View.VISIBLE);
        button.setOnClickListener(new View.OnClickListener() {
            @Override
            public void onClick(View view) {
                onPress(id, item);
            }
        });
        return button;
    }

    /** Shows the text, or hides its view when there is none. */
    protected static void write(View row, int id, String text) {
        TextView view = row.findViewById(id);
        view.setText(text);
        view.setVisibility(text.isEmpty() ? View.GONE : View.VISIBLE);
    }

    @Override
    public final void onItemClick(AdapterView<?> list, View row, int position, long id) {
        onOpen(items.get(position - ((ListView) list).getHeaderViewsCount()));
    }

    @Override
    public final int getCount() {
        return items.size();
    }

    @Override
    public final T getItem(int position) {
        return items.get(position);
    }

    @Override
    public final long getItemId(int position) {
        return position;
    }

    @Override
    public final View getView(int position, View recycled, ViewGroup list) {
        View row = recycled != null ? recycled : page.getLayoutInflater().inflate(layout, list, false);
        bind(row, items.get(position), position);
        return row;
    }
}
