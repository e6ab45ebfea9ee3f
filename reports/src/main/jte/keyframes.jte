@import showrunner.reports.evidence.Shot
@import showrunner.reports.journal.Event
@import showrunner.reports.text.Plain
@param ReportPage page
!{var keyframes = page.run().events(Event.Matched.class);}
@if(!keyframes.isEmpty())
  <section id="keyframes">
    <h2>The recording <span class="faint">${Plain.count(keyframes.size(), "keyframe")}</span></h2>
    <div class="actions">
      @for(var match : keyframes)
        <div class="action">
          <p class="sentence">
            <span class="faint">Frame ${match.frame()}</span>
            @if(match.screen() == null && match.screenName().isEmpty())
              <span class="badge warn">matches no screen</span>
            @else
              <b>${match.screenName()}</b> <span class="badge">${Plain.percent(match.score())} alike</span>
            @endif
          </p>
          <div class="pair">
            @template.shot(page, Shot.plain(match.keyframe(), "frame " + match.frame()), "Recording")
            @if(match.screen() != null)@template.shot(page, Shot.plain(match.screen(), match.screenName()), "App map")@endif
          </div>
        </div>
      @endfor
    </div>
  </section>
@endif
