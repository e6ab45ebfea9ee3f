@import showrunner.reports.journal.StoryResult
@import showrunner.reports.text.Labels
@import showrunner.reports.text.Plain
@import showrunner.reports.text.SelectionText
@import showrunner.reports.text.FindingGroup
@param ReportPage page
!{var run = page.run();}
<header class="masthead">
  <div class="wrap">
    <p class="brand"><span class="logo"></span>Showrunner <span class="faint">Run ${run.name()} · ${page.date()}</span></p>
    <h1>${page.headline()}</h1>
    <dl class="facts">
      <div><dt>App</dt><dd>${page.app()}</dd></div>
      @if(!page.deviceNames().isEmpty())<div><dt>Device</dt><dd>${page.deviceNames()}</dd></div>@endif
      @if(run.start().isPresent())
        <div><dt>Played by</dt><dd>${Labels.agents(run.start().get())}</dd></div>
        <div><dt>Seed</dt><dd>${run.start().get().seed()}</dd></div>
      @endif
      <div><dt>Took</dt><dd>${Plain.time(run.duration())}</dd></div>
    </dl>
  </div>
</header>
<main class="wrap">
  <nav class="tiles" aria-label="Summary">
    !{int fresh = FindingGroup.NEW.of(run).size();}
    <a href="#findings" class="${fresh > 0 ? "bad" : "good"}"><b>${fresh}</b>new defect${fresh == 1 ? "" : "s"}</a>
    <a href="#findings"><b>${FindingGroup.KNOWN.of(run).size()}</b>known</a>
    <a href="#findings"><b>${FindingGroup.UNSURE.of(run).size()} · ${FindingGroup.SUGGESTION.of(run).size()}</b>unsure · suggestions</a>
    !{long completed = page.outcome().count(StoryResult.COMPLETED);}
    <a href="#scenarios" class="${completed == run.plays().size() ? "good" : page.outcome().count(StoryResult.FAILED) > 0 ? "bad" : "warn"}"><b>${completed} of ${run.plays().size()}</b>completed, in ${Plain.count(page.actions(), "action")}</a>
    <a href="#cost"><b>${Plain.number(run.spend().inputTokens() + run.spend().outputTokens())}</b>tokens${run.spend().cost() == null ? "" : ", " + Plain.money(run.spend().cost())}</a>
  </nav>
  @if(run.live())
    <p class="note info">This run is in progress. The report shows what has happened so far.</p>
  @elseif(run.cutShort())
    <p class="note warning">This run was cut short. The report shows what happened until then.</p>
  @endif
  @if(run.unreadLines() > 0)
    <p class="note warning">${Plain.count(run.unreadLines(), "line")} of the journal could not be read.</p>
  @endif
  @for(var note : page.notes())
    @template.note(note)
  @endfor

  <div id="findings">
    @for(FindingGroup shelf : FindingGroup.values())
      @if(!shelf.of(run).isEmpty())
        <section aria-label="${shelf.title()}">
          <h2>${shelf.title()} <span class="faint">${shelf.of(run).size()}</span></h2>
          @for(var finding : shelf.of(run))
            @template.finding(page, finding)
          @endfor
        </section>
      @endif
    @endfor
    @if(!run.quietFindings().isEmpty())
      <p class="faint">${Plain.count(run.quietFindings().size(), "finding")} that a reviewer had dismissed showed again, and stayed quiet.</p>
    @endif
  </div>

  @template.differences(page)
  @if(run.selection().isPresent())@template.selection(new SelectionText(run.selection().get()))@endif

  @template.keyframes(page)

  <section id="scenarios">
    <h2>What was played <span class="faint">${page.outcome().expectations()}</span></h2>
    @for(var play : run.plays())
      @template.play(page, play)
    @else
      <p class="faint">Nothing was played.</p>
    @endfor
  </section>

  @template.cost(run)
</main>
