@import showrunner.reports.journal.Event
@import showrunner.reports.journal.Play
@param ReportPage page
@param Play play
@param Chapter chapter
!{String state = chapter.state(play);}
<section class="chapter ${state}">
  <div class="script">
    <h4>@if(chapter.step() >= 0)<span class="number">${chapter.step() + 1}</span>@endif<span>${chapter.title()}</span></h4>
    @for(String expectation : chapter.expectations())<p><span class="label">Expect</span> ${expectation}</p>@endfor
    @if(state.equals("unreached"))<p class="faint">Not reached.</p>@endif
    @if(state.equals("stopped"))<p><span class="badge warn">stopped here</span></p>@endif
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
  </div>
</section>
