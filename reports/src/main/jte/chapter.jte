@import showrunner.reports.evidence.Shot
@import showrunner.reports.storage.Json
@import showrunner.reports.journal.Event
@import showrunner.reports.journal.Play
@param ReportPage page
@param Play play
@param Chapter chapter
!{var result = chapter.result();}
<section class="chapter ${chapter.state()}">
  <div class="script">
    <h4>@if(chapter.step() >= 0)<span class="number">${chapter.step() + 1}</span>@endif<span>${chapter.title()}</span></h4>
    @if(result != null)
      <p>
        <span class="badge ${Json.word(result.outcome())}">${result.outcome().words()}</span>
        @if(!result.finding().isEmpty())<a class="fault" href="#finding-${result.finding()}">${result.finding()}</a>@endif
      </p>
    @endif
    @for(var expectation : chapter.outcomes().entrySet())
      !{var check = expectation.getValue();}
      <p class="expectation">
        <span class="label">Expect</span> ${expectation.getKey()}
        @if(check != null)
          <span class="badge ${Json.word(check.outcome())}">${Json.word(check.outcome())}</span>
          <span class="faint">${check.evidence()}</span>
        @endif
      </p>
    @endfor
    @for(var plan : chapter.plans())
      <p class="label">Plan</p>
      <ol class="plan">@for(String subStep : plan.subSteps())<li>${subStep}</li>@endfor</ol>
      @if(!plan.reason().isEmpty())<p class="faint">${plan.reason()}</p>@endif
      @if(!plan.knowledge().isEmpty())
        <p class="label">From the tracker</p>
        @template.citations(plan.knowledge())
      @endif
    @endfor
  </div>
  <div class="actions">
    @for(Event event : chapter.events())
      @if(event instanceof Event.Acted action)
        @template.action(page, play, action)
      @elseif(event instanceof Event.Noted note)
        @template.note(note)
      @endif
    @endfor
    @if(result != null && result.screen() != null)
      <div class="action stop">
        <p class="sentence"><b>The story stopped here</b></p>
        <div class="pair">@template.shot(page, Shot.plain(result.screen(), result.text()), "The screen")</div>
      </div>
    @endif
  </div>
</section>
