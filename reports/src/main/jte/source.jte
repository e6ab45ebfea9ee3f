@import java.util.Optional
@import showrunner.reports.text.Labels
@param String source
@param Optional<String> address
@if(address.isPresent())
<a class="source" href="${address.get()}" title="${source}">${Labels.source(source)}</a>
@else
<span class="source" title="${source}">${Labels.source(source)}</span>
@endif
