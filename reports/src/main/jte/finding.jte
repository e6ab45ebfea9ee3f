@import showrunner.reports.finding.Finding
@import showrunner.reports.storage.Json
@import showrunner.reports.text.Labels
@import showrunner.reports.text.Links
@param ReportPage page
@param Finding finding
<article class="card finding" id="finding-${finding.id()}">
  <div class="story">
    <p class="badges">
      <span class="badge ${Json.word(finding.kind())}">${Labels.kind(finding.kind())}</span>
      <span class="badge">${Json.word(finding.severity())}</span>
      <span class="badge ${Json.word(finding.status())}">${Json.word(finding.status())}</span>
      @if(finding.regression())<span class="badge bad">regression</span>
      @elseif(finding.possibleRegression())<span class="badge warn">possible regression</span>@endif
      !{var novelty = page.run().novelty(finding);}
      @if(novelty.isPresent())<span class="badge ${Json.word(novelty.get())}">${novelty.get().words()}</span>@endif
      <code class="faint">${finding.id()}</code>
    </p>
    <h3>${finding.summary()}</h3>
    <dl class="contrast">
      @if(!finding.expected().isEmpty())<div class="expected"><dt>Expected</dt><dd>${finding.expected()}</dd></div>@endif
      @if(!finding.actual().isEmpty())<div class="actual"><dt>Actual</dt><dd>${finding.actual()}</dd></div>@endif
    </dl>
    @if(!finding.steps().isEmpty())
      <h4>Steps to reproduce</h4>
      @for(String precondition : finding.preconditions())<p class="faint">Given: ${precondition}</p>@endfor
      <ol class="steps">@for(String step : finding.steps())<li>${step}</li>@endfor</ol>
    @endif
    !{var group = page.run().causes().of(finding);}
    @if(group.isPresent())@template.related(group.get(), finding)@endif
    @template.suspects(finding.suspects())
    @if(!finding.similar().isEmpty())
      <h4>In the tracker</h4>
      <ul class="citations">
        @for(var issue : finding.similar())
          <li>
            ${Labels.relation(issue)} <q>${issue.title()}</q>
            @template.source(issue.source(), Links.of(issue))
          </li>
        @endfor
      </ul>
    @endif
    @if(!finding.oracles().isEmpty())
      <h4>Judged against</h4>
      @template.citations(finding.oracles())
    @endif
    @if(finding.crash() != null)
      <details><summary>Stack trace</summary><pre tabindex="0">${finding.crash()}</pre></details>
    @endif
    @if(!finding.log().isEmpty())
      <details><summary>Log</summary><pre tabindex="0">${String.join("\n", finding.log())}</pre></details>
    @endif
    <p class="faint provenance">
      Confidence ${Labels.confidence(finding)}.
      @if(page.shows(finding))
        Seen at <a href="#action-${finding.play()}-${finding.action()}">action ${finding.action()} of ${finding.scenario()}</a>.
      @elseif(!finding.scenario().isEmpty())
        Seen in ${finding.scenario()}.
      @endif
    </p>
  </div>
  <div class="pair ${finding.kind() == Finding.Kind.CRASH && !finding.film().isEmpty() ? "crashed" : ""}">
    !{var shots = finding.shots();}
    @if(shots.size() > 1)@template.shot(page, shots.get(shots.size() - 2), "Before")@endif
    @if(!shots.isEmpty())@template.shot(page, shots.get(shots.size() - 1), "After")@endif
  </div>
</article>
