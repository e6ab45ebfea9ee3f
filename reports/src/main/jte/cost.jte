@import showrunner.reports.journal.Run
@param Run run
<section id="cost">
  <h2>Cost</h2>
  @if(run.spend().calls() == 0)
    <p class="faint">No model was called.</p>
  @else
    <div class="card table" tabindex="0">
      <table>
        <thead>
          <tr><th>Agent</th><th>Calls</th><th>Images</th><th>Input tokens</th><th>Of them cached</th><th>Output tokens</th><th>Money</th></tr>
        </thead>
        <tbody>
          @for(var agent : run.spendByAgent().entrySet())
            @template.spend(agent.getKey(), agent.getValue())
          @endfor
        </tbody>
        <tfoot>@template.spend("Total", run.spend())</tfoot>
      </table>
    </div>
  @endif
</section>
