@import showrunner.reports.text.SelectionText
@param SelectionText selection
<section id="selection">
  <h2>What the change reaches <span class="faint">${selection.headline()}</span></h2>
  @if(!selection.chosen().isEmpty())
    <ol class="suspects">
      @for(var story : selection.chosen())
        <li>${story.scenario()} <span class="faint">${story.why()}</span></li>
      @endfor
    </ol>
  @endif
  @if(!selection.unreached().isEmpty())
    <h3>Changed code that no story reaches</h3>
    <ul class="suspects">
      @for(String code : selection.unreached())
        <li><code>${code}</code></li>
      @endfor
    </ul>
  @endif
</section>
