@import java.util.List
@import showrunner.reports.evidence.Citation
@import showrunner.reports.text.Links
@param List<Citation> citations
<ul class="citations">
  @for(Citation citation : citations)
    <li>
      <q>${citation.text()}</q>
      @for(String source : citation.sources().stream().limit(5).toList())
        @if(Links.ofSource(source).isPresent())
          <a class="source" href="${Links.ofSource(source).get()}">${source}</a>
        @else
          <span class="source">${source}</span>
        @endif
      @endfor
      @if(citation.sources().size() > 5)<span class="source">and ${citation.sources().size() - 5} more</span>@endif
    </li>
  @endfor
</ul>
