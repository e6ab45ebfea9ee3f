@import java.util.List
@import showrunner.reports.evidence.Citation
@import showrunner.reports.text.Links
@param List<Citation> citations
<ul class="citations">
  @for(Citation citation : citations)
    <li>
      <q>${citation.text()}</q>
      @for(String source : citation.sources().stream().limit(5).toList())
        @template.source(source, Links.ofSource(source))
      @endfor
      @if(citation.sources().size() > 5)
        <details>
          <summary class="faint">and ${citation.sources().size() - 5} more</summary>
          @for(String source : citation.sources().stream().skip(5).toList())
            @template.source(source, Links.ofSource(source))
          @endfor
        </details>
      @endif
    </li>
  @endfor
</ul>
