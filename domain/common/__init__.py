"""What every part of the domain uses: ids, text, pages, languages and refusals."""
