@import showrunner.reports.evidence.Shot
@import showrunner.reports.journal.Difference
@import showrunner.reports.storage.Json
@import showrunner.reports.text.BaselineText
@param ReportPage page
!{var baseline = new BaselineText(page.run());}
@if(baseline.compared())
  <section id="differences">
    <h2>What behaves differently <span class="faint">${baseline.headline()}</span></h2>
    @for(var play : page.run().plays())
      @for(Difference difference : play.differences())
        <article class="card finding">
          <div class="story">
            <p class="badges">
              @if(difference.intent() != Difference.Intent.UNJUDGED)
                <span class="badge ${difference.intent() == Difference.Intent.INTENDED ? "good" : "warn"}">${Json.word(difference.intent())}</span>
              @endif
              <span class="faint">${play.scenario().name()}, step ${difference.step() + 1}</span>
            </p>
            <h3>${difference.text()}</h3>
            <dl class="contrast">
              @if(!difference.before().isEmpty())<div class="expected"><dt>Only on the baseline</dt><dd>${BaselineText.side(difference.before())}</dd></div>@endif
              @if(!difference.after().isEmpty())<div class="actual"><dt>Only in this build</dt><dd>${BaselineText.side(difference.after())}</dd></div>@endif
            </dl>
            @if(!difference.reason().isEmpty())<p>${difference.reason()}</p>@endif
            @template.suspects(difference.suspects())
          </div>
          <div class="pair">
            @if(difference.screenBefore() != null)@template.shot(page, Shot.plain(difference.screenBefore(), difference.text()), "Baseline")@endif
            @if(difference.screenAfter() != null)@template.shot(page, Shot.plain(difference.screenAfter(), difference.text()), "This build")@endif
          </div>
        </article>
      @endfor
    @endfor
  </section>
@endif
