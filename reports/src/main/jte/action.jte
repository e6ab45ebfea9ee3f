@import showrunner.device.DeviceEvent
@import showrunner.reports.evidence.Shot
@import showrunner.reports.journal.Event
@import showrunner.reports.journal.Phase
@import showrunner.reports.journal.Play
@import showrunner.reports.storage.Json
@import showrunner.reports.text.Labels
@import showrunner.reports.text.Plain
@param ReportPage page
@param Play play
@param Event.Acted action
!{var findings = page.findings(play, action);}
!{var judgement = page.judgement(play, action).orElse(null);}
<div class="action ${Json.word(action.phase())} ${findings.isEmpty() ? "" : "faulty"}" id="action-${play.number()}-${action.number()}">
  <p class="sentence">
    <span class="faint">${action.number()}</span> <b>${action.move().sentence()}</b>
    @if(action.phase() == Phase.DETOUR)<span class="badge detour">detour</span>@endif
    @if(action.remembered())<span class="badge">remembered</span>@endif
    @if(!action.stable())<span class="badge warn">still changing</span>@endif
  </p>
  <div class="pair">
    @template.shot(page, Shot.touched(action.before(), action.move()), "Before")
    @template.shot(page, page.after(play, action), "After")
  </div>
  @if(!action.intent().isEmpty() && action.phase() != Phase.STORY)<p class="faint">${action.intent()}</p>@endif
  @for(DeviceEvent event : action.notableEvents())<p class="event">${Plain.line(Labels.event(event), 240)}</p>@endfor
  @for(var finding : findings)<p><a class="fault" href="#finding-${finding.id()}">${finding.summary()}</a></p>@endfor
  @if(judgement != null && !judgement.remark().isEmpty())<p class="faint">${judgement.remark()}</p>@endif
  @if(judgement != null && !judgement.oracles().isEmpty())
    <details>
      <summary>${Plain.count(judgement.oracles().size(), "oracle")} from the tracker</summary>
      @template.citations(judgement.oracles())
    </details>
  @endif
  @if(!action.between().isEmpty())
    <details>
      <summary>${Plain.count(action.between().size(), "screen")} in between</summary>
      <div class="pair">
        @for(var screen : action.between())@template.shot(page, Shot.plain(screen, action.move().sentence()), "In between")@endfor
      </div>
    </details>
  @endif
</div>
