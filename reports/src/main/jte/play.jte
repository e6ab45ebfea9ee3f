@import showrunner.reports.evidence.Shot
@import showrunner.reports.journal.Play
@import showrunner.reports.journal.StoryResult
@import showrunner.reports.storage.Json
@import showrunner.reports.text.Plain
@import showrunner.reports.text.StoryText
@param ReportPage page
@param Play play
<details class="card play" open="${page.unfolded(play)}">
  <summary>
    <span class="badge ${Json.word(play.result())}">${Json.word(play.result())}</span>
    <h3>${play.scenario().name()}</h3>
    @if(!play.findings().isEmpty())<span class="badge bad">${Plain.count(play.findings().size(), "finding")}</span>@endif
    <span class="faint">${Plain.count(play.actions().size(), "action")} · ${Plain.time(play.duration())}</span>
  </summary>
  <div class="preamble">
    <p class="faint">${play.scenario().id()} · ${play.scenario().origin()}@if(play.start().device() != null) · ${play.start().device().name()}@endif</p>
    @for(String reason : StoryText.reasons(play))
      <p class="note ${play.result() == StoryResult.COMPLETED ? "info" : play.result() == StoryResult.FAILED ? "error" : "warning"}">${reason}</p>
    @endfor
    @for(Play attempt : play.attempts())
      <p class="note info">Played again. An earlier try stopped after ${Plain.count(attempt.actions().size(), "action")}: ${attempt.reasonWithoutPath()}</p>
    @endfor
    @for(String precondition : page.preconditions(play))
      <p>Given: ${precondition} @if(page.assumed(play, precondition))<span class="badge warn">assumed</span>@endif</p>
    @endfor
    @if(play.actions().isEmpty() && play.start().first() != null && play.steps().stream().allMatch(step -> step.screen() == null))
      <div class="pair lone">@template.shot(page, Shot.plain(play.start().first(), play.scenario().name()), "First screen")</div>
    @endif
  </div>
  <div class="chapters">
    @for(Chapter chapter : Chapter.of(play))
      @template.chapter(page, play, chapter)
    @endfor
  </div>
</details>
